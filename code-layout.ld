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
        *(.text.*encoding_rs5utf_8* .text.*decode_without_bom_handling* .text.*has_extension*)
    }
    /* Other commands, helper processes and backtraces. */
    .text.elsewhere : {
        *(.text.*dm_console6author* .text.*dm_console8terminal* .text.*dm_console5setup* .text.*dm_console9appliance*)
        *(.text.*dm_author* .text.*dm_story9authoring* .text.*dm_story*4pack* .text.*4json5plain* .text.*4jpeg7encoder*)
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
        *(.text.*icu_segmenter* .text.*ttf_parser* .text.*system_fonts* .text.*fontconfig* .text.*fluent* .text.*intl_plural*)
        *(.text.*fast_image_resize*sse4*)
        *(.text.*fast_image_resize*native*)
    }
    /* The console's own screens, and work that is done on request. */
    .text.occasional : {
        *(.text.*dm_core7console4menu* .text.*6render7speller* .text.*6render4list* .text.*6render8question*)
        *(.text.*5saves7archive* .text.*5saves7merging* .text.*5saves8clearing*)
        *(.text.*9cartridge7archive* .text.*last_resort* .text.*embedded_graphics*)
        *(.text.*7helpers3svg* .text.*7helpers6speech* .text.*7console5voice* .text.*dm_story8elements*)
        *(.text.*7helpers8elements* .text.*4json4slip* .text.*8metadata4cicp*)
    }
}
INSERT AFTER .text;
