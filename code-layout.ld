/* Gathers the code that a page turn seldom runs, so that it is seldom loaded.
 *
 * The kernel maps a program in 64 KiB or more at a time. Left among the rest, nearly all of this would be resident.
 * A pattern matches a function's mangled name, and a wrong one costs only memory. With the flag in scripts/release-env,
 * a generic function's name has its types in it, so a sort or a drop goes where the code that uses it does.
 */
SECTIONS {
    /* Small functions that all the program calls. Equal ones are merged under one name, which may match a pattern below. */
    .text.shared : {
        *(.text.*5alloc7raw_vec* .text.*9drop_slow* .text.*11extend_with* .text.*3Cowe*)
        *(.text.*4core4hash3sip* .text.*8hash_one* .text.*9once_lock* .text._RNvXs1i_*4core3fmt*)
        *(.text.*clap_builder6output5usage* .text.*clap_builder6output8textwrap*)
        *(.text.*dying_next* .text.*SplitInternal*)
        *(.text.*encoding_rs5utf_8* .text.*decode_without_bom_handling* .text.*has_extension*)
    }
    /* Other commands, helper processes and backtraces. */
    .text.elsewhere : {
        *(.text.*dm_console6author* .text.*dm_console8terminal* .text.*dm_console5setup* .text.*dm_console9appliance*)
        *(.text.*dm_author* .text.*dm_story9authoring* .text.*dm_story*4pack* .text.*4json5plain* .text.*4jpeg7encoder* .text.*moxcms*)
        *(.text.*3cli4odds* .text.*3cli6doctor* .text.*3cli7preview* .text.*5trial4soak*)
        *(.text.*3cli9appliance* .text.*3cli6export* .text.*3cli5setup* .text.*3cli5check* .text.*3cli3new* .text.*3cli4pack*)
        *(.text.*3cli7narrate* .text.*3cli6voices* .text.*install_piper*)
        *(.text.*3cli5saves* .text.*3cli7manuals* .text.*5files8save_png* .text.*6search10neighbours*)
        *(.text.*dm_story*5check* .text.*dm_story4odds* .text.*dm_story7explore*)
        *(.text.*annotate_snippets* .text.*clap_complete* .text.*clap_mangen* .text.*clap_builder5error* .text.*clap_builder6output*)
        *(.text.*ratatui* .text.*crossterm* .text.*kasuari* .text.*_3zip* .text.*miniz_oxide7deflate* .text.*fdeflate8compress*)
        *(.text.*usvg* .text.*resvg* .text.*roxmltree* .text.*simplecss* .text.*imagesize* .text.*filtra*)
        *(.text.*fearless_simd* .text.*zeno6stroke*)
        *(.text.*quickjs* .text.*dm_elements*) *quickjs*(.text .text.*)
        *(.text.*5gimli* .text.*addr2line* .text.*rustc_demangle* .text.*backtrace_rs*)
    }
    /* A game has one format and few kinds of file, and a processor has one best instruction set. */
    .text.alternatives : {
        *(.text.*7formats7spindle* .text.*saphyr* .text.*toml* .text.*winnow*)
        *(.text.*7formats7choices*)
        *(.text.*image_webp* .text.*6codecs4webp* .text.*zune_jpeg8mcu_prog*)
        *(.text.*symphonia*vorbis* .text.*symphonia*ogg* .text.*symphonia*pcm* .text.*symphonia*riff*)
        *(.text.*symphonia*aac* .text.*symphonia*isomp4* .text.*symphonia*flac*)
        *(.text.*6codecs3bmp* .text.*6codecs3gif* .text.*_3gif* .text.*weezl*)
        *(.text.*skrifa*autohint* .text.*skrifa*3cff* .text.*read_fonts*postscript* .text.*yazi* .text.*encoding_rs*)
        *(.text.*icu_segmenter* .text.*ttf_parser* .text.*system_fonts* .text.*fontconfig* .text.*fontdb*)
        *(.text.*ot_shaper_indic* .text.*ot_shaper_use* .text.*ot_shaper_khmer* .text.*ot_shaper_myanmar* .text.*ot_shaper_thai*)
        *(.text.*ot_shaper_hangul* .text.*ot_shaper_arabic* .text.*vowel_constraints* .text.*layout_morx* .text.*layout_kerx*)
        *(.text.*tags_from_complex* .text.*4glyf4hint* .text.*4glyf6deltas* .text.*pipeline5highp* .text.*zeno9path_data*)
        *(.text.*zune_jpeg*scalar* .text.*zune_jpeg*parse_app*)
        *(.text.*7display6st7796* .text.*7display5fbdev* .text.*rppal* .text.*linux_embedded_hal* .text.*mipidsi*)
        *(.text.*fast_image_resize*sse4*)
        *(.text.*fast_image_resize*native*)
    }
    /* Work that is done once, to open a device or a save. */
    .text.opening : {
        *(.text.*7speaker6device* .text.*7speaker5cards* .text.*7speaker6output* .text.*5rodio6stream* .text.*_4cpal* .text.*_4alsa*)
        *(.text.*7display5probe* .text.*2pi6rivals* .text.*2pi6sticks* .text.*2pi12stick_writer* .text.*2pi5sound* .text.*2pi6system*)
        *(.text.*2pi4keys* .text.*gpiocdev* .text.*3cli3run* .text.*3cli6replay*)
        *(.text.*serde_json2de* .text.*serde_json5value2de* .text.*7private2de*)
    }
    /* The console's own screens, and work that is done on request. */
    .text.occasional : {
        *(.text.*dm_core7console4menu* .text.*6render7speller* .text.*6render4list* .text.*6render8question*)
        *(.text.*5saves7archive* .text.*5saves7merging* .text.*5saves8clearing*)
        *(.text.*9cartridge7archive* .text.*last_resort* .text.*embedded_graphics*)
        *(.text.*7helpers3svg* .text.*7helpers6speech* .text.*7console6script* .text.*7helpers6ffmpeg* .text.*5files7backups* .text.*dm_story8elements*)
        *(.text.*7helpers8elements* .text.*4json4slip* .text.*8metadata4cicp*)
    }
}
INSERT AFTER .text;
