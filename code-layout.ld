/* Gathers the code that a page turn seldom runs, so that it is seldom loaded.
 *
 * The kernel maps a program in 64 KiB or more at a time. Left among the rest, nearly all of this would be resident.
 * A pattern matches a function's mangled name, and a wrong one costs only memory.
 */
SECTIONS {
    /* A game has one format and few kinds of file, and a processor has one best instruction set. */
    .text.alternatives : {
        *(.text.*dm_story*formats*spindle* .text.*saphyr* .text.*toml* .text.*winnow*)
        *(.text.*dm_story*formats*choices*)
        *(.text.*image_webp* .text.*image*codecs*webp* .text.*zune_jpeg*mcu_prog*)
        *(.text.*symphonia*vorbis* .text.*symphonia*ogg* .text.*symphonia*pcm* .text.*symphonia*riff*)
        *(.text.*symphonia*aac* .text.*symphonia*isomp4* .text.*symphonia*flac*)
        *(.text.*image*codecs*bmp* .text.*image*codecs*gif* .text._ZN3gif* .text.*weezl*)
        *(.text.*skrifa*autohint* .text.*skrifa*cff* .text.*read_fonts*postscript* .text.*yazi* .text.*encoding_rs*)
        *(.text.*fast_image_resize*sse4*)
        *(.text.*fast_image_resize*native*)
    }
    /* The console's own screens, and work that is done once or on request. */
    .text.occasional : {
        *(.text.*dm_core*console*menu* .text.*dm_core*render*speller* .text.*dm_core*render*4list* .text.*dm_core*render*question*)
        *(.text.*dm_core*saves*archive* .text.*dm_core*saves*merging* .text.*dm_core*saves*clearing*)
        *(.text.*dm_core*cartridge*archive* .text.*dm_core*render*last_resort* .text.*embedded_graphics*)
        *(.text.*dm_console*helpers*elements* .text.*dm_story*json*slip* .text.*image*metadata*cicp*)
    }
    /* Other commands, helper processes and backtraces. */
    .text.elsewhere : {
        *(.text.*dm_console*author* .text.*dm_console*terminal* .text.*dm_console*setup* .text.*dm_console*appliance*)
        *(.text.*dm_author* .text.*dm_story*authoring* .text.*dm_story*4pack* .text.*dm_story*json*plain* .text.*image*jpeg*encoder*)
        *(.text.*dm_console*cli*odds* .text.*dm_console*cli*doctor* .text.*dm_console*cli*preview* .text.*dm_console*trial*soak*)
        *(.text.*dm_story*5check* .text.*dm_story*.check.* .text.*dm_story*odds* .text.*dm_story*explore*)
        *(.text.*annotate_snippets* .text.*clap_complete* .text.*clap_mangen* .text.*clap_builder*error*)
        *(.text.*ratatui* .text.*crossterm* .text.*kasuari* .text._ZN3zip* .text.*$zip..* .text.*miniz_oxide*deflate*)
        *(.text.*usvg* .text.*resvg* .text.*roxmltree* .text.*simplecss* .text.*imagesize* .text.*filtra*)
        *(.text.*fearless_simd* .text.*zeno*stroke*)
        *(.text.*quickjs* .text.*dm_elements*) *quickjs*(.text .text.*)
        *(.text._ZN5gimli* .text.*$gimli..* .text.*addr2line* .text.*rustc_demangle* .text.*backtrace_rs*)
    }
}
INSERT AFTER .text;
