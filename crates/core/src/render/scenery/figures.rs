//! The figures on made covers, as SVG path data in a box from -50 to 50. Each stands on the box's lower edge.

pub struct Figure {
    /// The words of a title that ask for it, in the console's five languages, with spaces between.
    pub words: &'static str,
    /// Its shapes, from the back to the front.
    pub shapes: &'static [(Ink, &'static str)],
}

#[derive(Clone, Copy)]
pub enum Ink {
    /// The cover's own bright colour.
    Body,
    /// A darker shade of that.
    Shade,
    /// Cream, for bellies, sails and lit windows.
    Light,
    /// Nearly black, for eyes and doors.
    Dark,
}

use Ink::{Body, Dark, Light, Shade};

#[rustfmt::skip]
pub const FIGURES: &[Figure] = &[
    Figure { words: "owl owls owlet eule eulen uhu kauz hibou hiboux chouette búho búhos lechuza uggla \
            ugglan ugglor", shapes: &[
        (Body, "M0 -38 Q16 -38 33 -48 35 -36 31 -28 37 -16 35 4 C35 30 22 44 0 44 -22 44 -35 30 -35 4 Q-37 -16 -31 \
            -28 -35 -36 -33 -48 -16 -38 0 -38Z"),
        (Shade, "M33 -4 C47 8 42 30 30 40 C20 26 20 8 33 -4Z M-33 -4 C-47 8 -42 30 -30 40 -20 26 -20 8 -33 -4Z"),
        (Light, "M-29 -17 a14 14 0 0 0 28 0 a14 14 0 0 0 -28 0Z M1 -17 a14 14 0 0 0 28 0 a14 14 0 0 0 -28 0Z M-18 23 \
            a18 17 0 0 0 36 0 a18 17 0 0 0 -36 0Z"),
        (Dark, "M-20.5 -16 a6.5 6.5 0 0 0 13 0 a6.5 6.5 0 0 0 -13 0Z M7.5 -16 a6.5 6.5 0 0 0 13 0 a6.5 6.5 0 0 0 -13 \
            0Z"),
        (Shade, "M0 -10 6 -4 0 5 -6 -4Z M2 23 Q6 26 10 23 Q6 33 2 23Z M-2 23 Q-6 26 -10 23 -6 33 -2 23Z M-4 15 Q0 18 \
            4 15 Q0 25 -4 15Z M-4 31 Q0 34 4 31 Q0 41 -4 31Z"),
        (Light, "M-14 -19 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z M10 -19 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z"),
        (Shade, "M5 48 Q5 40 13 40 Q21 40 21 48Z M-5 48 Q-5 40 -13 40 -21 40 -21 48Z"),
    ] },
    Figure { words: "cat cats kitten kittens kitty katze katzen kater kätzchen chaton chatons minou gato \
            gatos gatito katt katten katter kattunge", shapes: &[
        (Shade, "M18 48 C50 48 48 26 44 14 Q42 8 46 4 C50 -2 42 -8 37 -2 C26 12 46 36 18 38Z"),
        (Body, "M0 -4 14 -4 C26 12 34 48 18 48 L-18 48 C-34 48 -26 12 -14 -4 L0 -4Z"),
        (Light, "M-10 18 a10 15 0 0 0 20 0 a10 15 0 0 0 -20 0Z M2 48 Q2 39 9 39 Q16 39 16 48Z M-2 48 Q-2 39 -9 39 -16 \
            39 -16 48Z"),
        (Body, "M0 -35 Q7 -35 11 -34 L27 -48 Q31 -36 28 -24 C35 -4 18 5 0 5 -18 5 -35 -4 -28 -24 Q-31 -36 -27 -48 \
            L-11 -34 Q-7 -35 0 -35Z"),
        (Shade, "M16 -32 25 -41 25 -27Z M-16 -32 -25 -41 -25 -27Z M-3 -35 H3 L0 -24Z"),
        (Dark, "M-16.5 -17 a3.5 5 0 0 0 7 0 a3.5 5 0 0 0 -7 0Z M9.5 -17 a3.5 5 0 0 0 7 0 a3.5 5 0 0 0 -7 0Z M-4 -11 \
            H4 L0 -6Z M0 -6 Q4 -2 9 -6 Q4 2 0 -4Z M0 -6 Q-4 -2 -9 -6 -4 2 0 -4Z"),
        (Light, "M20 -10 43 -16 43 -13 20 -8Z M20 -6 40 -4 39 -1 20 -4Z M-20 -10 -43 -16 -43 -13 -20 -8Z M-20 -6 -40 \
            -4 -39 -1 -20 -4Z"),
    ] },
    Figure { words: "fox foxes vixen fuchs füchse füchsin renard renards renarde zorro zorra zorros räv \
            räven rävar", shapes: &[
        (Body, "M0 48 C44 52 58 16 42 -12 C20 0 28 28 0 32Z"),
        (Light, "M42 -12 Q50 2 48.5 17 L41 11 36 17 33 9 26 12 Q30 -5 42 -12Z"),
        (Shade, "M-26 -6 H0 C12 14 20 48 4 48 H-30 C-46 48 -38 14 -26 -6Z"),
        (Light, "M-26 0 H0 Q0 20 -13 34 Q-26 20 -26 0Z"),
        (Body, "M-13 -30 -5 -30 Q3 -44 15 -49 19 -34 14 -22 L22 -10 Q7 2 -13 11 -33 2 -48 -10 L-40 -22 Q-45 -34 -41 \
            -49 -29 -44 -21 -30 L-13 -30Z"),
        (Light, "M22 -10 Q-5 -18 -13 11 7 2 22 -10Z M-48 -10 Q-21 -18 -13 11 -33 2 -48 -10Z"),
        (Dark, "M-28 -14 a3 4 0 0 0 6 0 a3 4 0 0 0 -6 0Z M-4 -14 a3 4 0 0 0 6 0 a3 4 0 0 0 -6 0Z M-18 8 a5 4 0 0 0 10 \
            0 a5 4 0 0 0 -10 0Z"),
        (Shade, "M1 -29 12 -42 11 -25Z M-27 -29 -38 -42 -37 -25Z"),
    ] },
    Figure { words: "bear bears teddy bär bären bärchen ourson oursons nounours oso osa osos björn björnen \
            björnar nalle", shapes: &[
        (Body, "M-31 -38 a10 10 0 0 0 20 0 a10 10 0 0 0 -20 0Z M11 -38 a10 10 0 0 0 20 0 a10 10 0 0 0 -20 0Z M18 -2 \
            C36 0 48 18 39 23 Q33 26 22 16Z M-18 -2 C-36 0 -48 18 -39 23 Q-33 26 -22 16Z"),
        (Shade, "M-27 -39 a5 5 0 0 0 10 0 a5 5 0 0 0 -10 0Z M17 -39 a5 5 0 0 0 10 0 a5 5 0 0 0 -10 0Z"),
        (Body, "M-28 20 a28 27 0 0 0 56 0 a28 27 0 0 0 -56 0Z"),
        (Light, "M-15 24 a15 16 0 0 0 30 0 a15 16 0 0 0 -30 0Z"),
        (Body, "M-28 -20 a28 24 0 0 0 56 0 a28 24 0 0 0 -56 0Z"),
        (Light, "M-12 -11 a12 10 0 0 0 24 0 a12 10 0 0 0 -24 0Z"),
        (Dark, "M-15 -25 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M9 -25 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M-5 -15 a5 3.5 0 0 0 \
            10 0 a5 3.5 0 0 0 -10 0Z M-5 -9 q5 3 10 0 q-5 8 -10 0Z"),
        (Shade, "M-38 36 a12 12 0 0 0 24 0 a12 12 0 0 0 -24 0Z M14 36 a12 12 0 0 0 24 0 a12 12 0 0 0 -24 0Z"),
        (Light, "M-32 38 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0Z M20 38 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0Z"),
    ] },
    Figure { words: "rabbit rabbits bunny hare hase hasen häschen kaninchen lapin lapins lièvre conejo \
            conejos conejito liebre kanin kaninen kaniner haren", shapes: &[
        (Light, "M20 34 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z"),
        (Body, "M3 -12 C0 -34 8 -50 18 -49 C28 -44 24 -24 15 -10Z M-3 -12 C0 -34 -8 -50 -18 -49 -28 -44 -24 -24 -15 \
            -10Z"),
        (Light, "M9 -18 Q7 -36 17 -42 Q21 -32 9 -18Z M-9 -18 Q-7 -36 -17 -42 -21 -32 -9 -18Z"),
        (Body, "M-24 28 a24 20 0 0 0 48 0 a24 20 0 0 0 -48 0Z"),
        (Light, "M-12 32 a12 13 0 0 0 24 0 a12 13 0 0 0 -24 0Z"),
        (Body, "M-24 -1 a24 19 0 0 0 48 0 a24 19 0 0 0 -48 0Z"),
        (Dark, "M-13 -4 a3 3.5 0 0 0 6 0 a3 3.5 0 0 0 -6 0Z M7 -4 a3 3.5 0 0 0 6 0 a3 3.5 0 0 0 -6 0Z M-4 1 H4 L0 6Z \
            M0 5 Q3 9 8 5 Q4 12 0 8Z M0 5 Q-3 9 -8 5 -4 12 0 8Z"),
        (Shade, "M-30 42 a12 6 0 0 0 24 0 a12 6 0 0 0 -24 0Z M6 42 a12 6 0 0 0 24 0 a12 6 0 0 0 -24 0Z"),
        (Light, "M-3 9 h6 v5 h-6Z"),
    ] },
    Figure { words: "wolf wolves howl wölfe wölfin loup loups louve lobo lobos loba varg vargen vargar ulv", shapes: &[
        (Shade, "M-14 48 C-42 50 -50 24 -42 -2 Q-30 10 -30 20 Q-26 28 -14 30Z M18 10 H32 V41 Q40 41 40 48 H20Z"),
        (Body, "M28 -48 35 -43 25 -28 40 -36 Q38 -24 29 -14 L35 -2 30 -2 33 10 Q28 20 22 24 V41 Q29 41 29 48 H-18 \
            C-34 40 -24 14 -8 2 L-13 1 -5 -9 -10 -10 -4 -16 -16 -26 2 -28 Q6 -34 14 -36Z"),
        (Light, "M29 -14 35 -2 30 -2 33 10 22 24 17 12 14 14 Q12 -4 29 -14Z"),
        (Shade, "M-20 48 C-28 24 6 18 4 41 Q11 41 11 48Z M-10 -24 1 -24 -1 -18Z"),
        (Dark, "M27 -45 a4 3.5 0 0 0 8 0 a4 3.5 0 0 0 -8 0Z M8 -24 Q15 -23 17 -31 Q18 -18 8 -24Z"),
    ] },
    Figure { words: "dragon dragons drache drachen drachin lindwurm dragonne dragón dragones dragona drake \
            draken drakar", shapes: &[
        (Shade, "M0 12 Q-2 -26 22 -44 Q42 -34 49 -10 Q40 -18 34 -6 Q26 -12 21 2 Q12 -2 12 14Z"),
        (Light, "M-24 -34 -22 -49 -16 -36Z M-14 -34 -4 -47 -6 -29Z M34 18 45 5 49 22Z"),
        (Body, "M-26 -30 C-18 -44 0 -36 -2 -18 Q-2 2 12 10 Q22 18 24 30 Q38 32 39 18 L44 20 Q46 44 16 44 V48 H-28 \
            Q-28 42 -21 41 C-34 26 -26 6 -20 -8 H-36 C-52 -8 -52 -30 -38 -30Z"),
        (Light, "M-20 -6 C-26 6 -34 26 -21 41 Q-4 30 -13 -6Z M-38 -15 H-32 L-35 -10Z"),
        (Shade, "M-6 48 Q-6 42 0 41 C-8 22 22 20 18 42 L16 48Z M-8 10 Q0 12 -4 19 L-14 23 Q-20 20 -15 17Z"),
        (Light, "M-24 -26 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0Z"),
        (Dark, "M-22 -26 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M-43 -24 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z M-44 -17 Q-30 -13 \
            -20 -17 Q-28 -10 -44 -17Z"),
    ] },
    Figure { words: "whale whales ocean wal wale walfisch ozean baleine baleines océan ballena ballenas \
            océano valar blåval", shapes: &[
        (Light, "M-17 -12 C-18 -28 -26 -32 -35 -27 C-38 -44 -20 -46 -15 -28 C-10 -48 8 -44 5 -28 C-4 -32 -12 -28 -13 \
            -12Z"),
        (Body, "M-49 20 C-49 -16 0 -16 14 10 Q26 26 30 2 Q18 -2 17 -18 Q29 -18 34 -9 Q39 -18 50 -18 Q50 -2 40 2 C42 \
            32 20 46 -12 46 C-36 46 -49 38 -49 20Z"),
        (Light, "M-48.5 25 Q-30 32 -14 27 Q0 38 16 41 Q4 46 -12 46 C-32 46 -46 40 -48.5 25Z"),
        (Shade, "M-8 26 Q2 22 6 30 Q10 38 12 48 Q-6 44 -8 26Z"),
        (Dark, "M-25.5 15 a3.5 3.5 0 0 0 7 0 a3.5 3.5 0 0 0 -7 0Z"),
    ] },
    Figure { words: "fish fishes goldfish fisch fische goldfisch fluss poisson poissons rivière pez peces \
            pececito río fisk fisken fiskar pescado", shapes: &[
        (Shade, "M20 12 Q32 -10 49 -12 Q40 12 49 36 Q32 34 20 12Z M-20 -12 Q-6 -36 16 -28 L12 -6Z M-14 34 Q-4 50 12 \
            48 L8 30Z"),
        (Body, "M-48 12 C-32 -26 12 -24 30 12 C12 46 -32 48 -48 12Z"),
        (Light, "M-16 -15.5 Q-11 -16 -7 -15.5 Q6 12 -7 38 H-16 Q-3 12 -16 -15.5Z M7 -11 14 -6.5 Q20 12 14 30 L7 34.5 \
            Q14 12 7 -11Z M-34 4 a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z M-45 -22 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M-39 -39 \
            a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z M-36 -39 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z"),
        (Dark, "M-31.5 4 a3.5 3.5 0 0 0 7 0 a3.5 3.5 0 0 0 -7 0Z M-43 18 Q-36 22 -29 18 Q-35 28 -43 18Z"),
    ] },
    Figure { words: "frog frogs toad pond frosch frösche kröte teich grenouille grenouilles crapaud rana \
            sapo groda grodan grodor padda", shapes: &[
        (Shade, "M18 22 C36 -4 58 12 38 40 Q48 42 48 48 H18Z M-18 22 C-36 -4 -58 12 -38 40 Q-48 42 -48 48 L-18 48Z"),
        (Body, "M-27 22 a27 24 0 0 0 54 0 a27 24 0 0 0 -54 0Z M-34 -29 a14 14 0 0 0 28 0 a14 14 0 0 0 -28 0Z M6 -29 \
            a14 14 0 0 0 28 0 a14 14 0 0 0 -28 0Z"),
        (Light, "M-16 26 a16 17 0 0 0 32 0 a16 17 0 0 0 -32 0Z"),
        (Body, "M-38 -10 a38 22 0 0 0 76 0 a38 22 0 0 0 -76 0Z"),
        (Light, "M-29 -29 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z M11 -29 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z"),
        (Dark, "M-23.5 -29 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z M14.5 -29 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z \
            M-23 -10 q23 16 46 0 q-23 21 -46 0Z"),
        (Body, "M17 20 H26 L22 40 Q29 42 29 48 H8 Q8 42 16 40Z M-17 20 -26 20 -22 40 Q-29 42 -29 48 L-8 48 Q-8 42 -16 \
            40Z"),
    ] },
    Figure { words: "turtle turtles tortoise schildkröte schildkröten tortue tortues tortuga tortugas \
            sköldpadda sköldpaddan sköldpaddor", shapes: &[
        (Body, "M-34 24 H-18 V48 H-38Z M0 24 H16 L21 48 H0Z"),
        (Body, "M14 18 Q24 14 23 -2 C22 -24 50 -24 50 -4 Q50 6 40 8 Q38 30 14 30Z"),
        (Shade, "M-43 24 C-43 -36 25 -36 25 24Z"),
        (Body, "M-16 -8 H-2 L4 4 -2 16 H-16 L-22 4Z M2 -11 Q14 -6 18 4 H8Z M-20 -11 Q-32 -6 -36 4 H-26Z M8 8 H19 L21 \
            17 H3Z M-26 8 H-37 L-39 17 H-21Z M-17 -16 Q-9 -20 -1 -16 L-3 -12 H-15Z"),
        (Light, "M-41 21 h64 q4 0 4 4 q0 4 -4 4 h-64 q-4 0 -4 -4 q0 -4 4 -4Z"),
        (Dark, "M35 -9 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M37 -1 q5 2 10 0 q-5 7 -10 0Z"),
    ] },
    Figure { words: "snail snails slow schnecke schnecken langsam escargot escargots caracol caracoles \
            snigel snigeln sniglar snäcka", shapes: &[
        (Light, "M28 -4 23 -26 26 -27 33 -4Z M36 -4 41 -27 44 -26 41 -4Z"),
        (Light, "M-50 48 Q-40 34 -20 34 H14 Q22 30 22 6 C22 -14 48 -14 47 6 C47 32 44 48 20 48Z"),
        (Body, "M-44 7 a33 33 0 0 0 66 0 a33 33 0 0 0 -66 0Z M19.5 -29 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z M38.5 \
            -29 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z"),
        (Shade, "M-8 40 C26 30 20 -17 -11 -17 C-42 -17 -42 27 -13 27 C8 27 8 -4 -11 -4 C-24 -4 -24 14 -12 14 Q-7 12 \
            -12 9 C-17 8 -17 1 -11 1 C1 1 1 22 -13 22 C-35 22 -35 -12 -11 -12 C14 -12 18 30 -16 39.5Z"),
        (Dark, "M27.5 3 a2.5 2.5 0 0 0 5 0 a2.5 2.5 0 0 0 -5 0Z M37.5 3 a2.5 2.5 0 0 0 5 0 a2.5 2.5 0 0 0 -5 0Z M30 \
            10 q5 4 10 0 q-5 9 -10 0Z"),
    ] },
    Figure { words: "butterfly butterflies moth caterpillar schmetterling schmetterlinge raupe papillon \
            papillons chenille mariposa mariposas oruga fjäril fjärilen fjärilar", shapes: &[
        (Shade, "M2 4 C40 -4 50 28 34 44 C20 56 4 38 2 4Z M-2 4 C-40 -4 -50 28 -34 44 -20 56 -4 38 -2 4Z"),
        (Body, "M2 -2 C10 -36 44 -50 49 -28 C52 0 30 14 2 10Z M-2 -2 C-10 -36 -44 -50 -49 -28 -52 0 -30 14 -2 10Z"),
        (Light, "M-40 -16 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z M22 -16 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z M-30 29 a6 6 0 \
            0 0 12 0 a6 6 0 0 0 -12 0Z M18 29 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0Z M1 -22 Q3 -38 12 -46 Q18 -46 15 -41 \
            Q6 -36 3 -22Z M-1 -22 Q-3 -38 -12 -46 -18 -46 -15 -41 -6 -36 -3 -22Z"),
        (Light, "M-6 12 a6 27 0 0 0 12 0 a6 27 0 0 0 -12 0Z"),
        (Light, "M-9 -18 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z"),
        (Dark, "M-5.5 -19 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z M1.5 -19 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z"),
        (Shade, "M-35 -16 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M27 -16 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z"),
    ] },
    Figure { words: "bird birds sparrow feather vogel vögel spatz oiseau oiseaux plume pájaro pájaros \
            pajarito fågel fågeln fåglar", shapes: &[
        (Light, "M34 -27 50 -20 34 -13Z M-6 26 H-2 V44 H4 V48 H-12 V44 H-6Z M10 26 H14 V44 H21 V48 H6 V44 H10Z"),
        (Body, "M-4 -18 C-4 -50 40 -48 38 -16 C48 18 24 34 2 34 C-26 34 -42 12 -49 -22 Q-22 -2 -10 -8 Q-4 -10 -4 -18Z"),
        (Light, "M39 -10 C46 18 24 34 2 34 C22 22 12 -6 39 -10Z"),
        (Shade, "M-28 2 Q-12 4 0 -3 C18 -8 18 22 -2 22 Q-20 22 -28 2Z"),
        (Dark, "M19.5 -24 a3.5 3.5 0 0 0 7 0 a3.5 3.5 0 0 0 -7 0Z"),
    ] },
    Figure { words: "horse horses pony unicorn pferd pferde einhorn cheval chevaux poney licorne caballo \
            caballos unicornio häst hästen hästar enhörning", shapes: &[
        (Shade, "M-26 0 C-46 -14 -52 8 -47 32 Q-34 24 -36 8Z M-20 16 H-11 V48 H-19Z M2 16 H11 V48 H3Z M20 -36 Q4 -42 \
            -3 -30 L2 -29 Q-8 -25 -10 -16 L-4 -17 Q-12 -10 -14 0 H10Z"),
        (Light, "M25 -32 39 -50 33 -28Z"),
        (Body, "M-20 -3 H0 Q8 -14 12 -29 L13 -44 22 -34 Q32 -34 36 -26 L47 -14 C52 -4 42 0 36 -4 L27 -8 Q28 10 23 20 \
            V48 H14 L12 24 Q-4 28 -18 23 L-25 32 V48 H-34 V14 Q-36 -3 -20 -3Z"),
        (Light, "M-34 43 h9 v5 h-9Z M14 43 h9 v5 h-9Z"),
        (Dark, "M25.5 -22 a2.5 2.5 0 0 0 5 0 a2.5 2.5 0 0 0 -5 0Z M41.5 -10 a1.5 1.5 0 0 0 3 0 a1.5 1.5 0 0 0 -3 0Z"),
    ] },
    Figure { words: "elephant elephants jungle circus elefant elefanten dschungel zirkus éléphant éléphants \
            cirque elefante elefantes selva elefanter djungel", shapes: &[
        (Shade, "M10 -30 C36 -56 56 -32 48 -8 C44 12 24 14 14 0Z M-10 -30 C-36 -56 -56 -32 -48 -8 -44 12 -24 14 -14 \
            0Z"),
        (Shade, "M0 -4 20 -4 Q32 10 30 48 L8 48 8 38 0 38 -8 38 -8 48 -30 48 Q-32 10 -20 -4 L0 -4Z"),
        (Body, "M-24 -16 C-24 -48 24 -48 24 -16 Q24 0 9 8 C6 22 10 28 16 23 Q22 20 24 28 C16 44 -10 42 -9 8 Q-24 0 \
            -24 -16Z"),
        (Light, "M11 5 18 1 Q20 10 28 13 Q16 17 11 5Z M12 48 Q19 38 26 48Z M-11 5 -18 1 Q-20 10 -28 13 -16 17 -11 5Z \
            M-12 48 Q-19 38 -26 48Z"),
        (Body, "M27 -28 C42 -40 48 -10 34 -1 Q30 0 27 -4Z M-27 -28 C-42 -40 -48 -10 -34 -1 Q-30 0 -27 -4Z"),
        (Dark, "M-14 -16 a3 3.5 0 0 0 6 0 a3 3.5 0 0 0 -6 0Z M8 -16 a3 3.5 0 0 0 6 0 a3 3.5 0 0 0 -6 0Z"),
    ] },
    Figure { words: "mouse mice cheese maus mäuse mäuschen käse souris souriceau fromage ratón ratones \
            ratoncito queso mus möss", shapes: &[
        (Shade, "M14 46 C50 50 52 28 42 20 Q38 14 46 8 L43 5 Q32 14 39 23 C46 32 42 44 14 41Z"),
        (Body, "M-44 -29 a19 19 0 0 0 38 0 a19 19 0 0 0 -38 0Z M6 -29 a19 19 0 0 0 38 0 a19 19 0 0 0 -38 0Z M-21 27 \
            a21 21 0 0 0 42 0 a21 21 0 0 0 -42 0Z"),
        (Light, "M-37 -29 a12 12 0 0 0 24 0 a12 12 0 0 0 -24 0Z M13 -29 a12 12 0 0 0 24 0 a12 12 0 0 0 -24 0Z M-11 31 \
            a11 13 0 0 0 22 0 a11 13 0 0 0 -22 0Z"),
        (Body, "M0 -28 C18 -28 26 -14 21 -4 Q14 8 0 14 -14 8 -21 -4 C-26 -14 -18 -28 0 -28Z"),
        (Dark, "M-12 -9 a3 3.5 0 0 0 6 0 a3 3.5 0 0 0 -6 0Z M6 -9 a3 3.5 0 0 0 6 0 a3 3.5 0 0 0 -6 0Z M-4.5 9 a4.5 4 \
            0 0 0 9 0 a4.5 4 0 0 0 -9 0Z"),
        (Light, "M10 3 34 -1 V1 L10 5Z M9 7 31 10 V12 L9 8.5Z M-10 3 -34 -1 -34 1 -10 5Z M-9 7 -31 10 -31 12 -9 8.5Z"),
        (Shade, "M-23 44 a9 4 0 0 0 18 0 a9 4 0 0 0 -18 0Z M5 44 a9 4 0 0 0 18 0 a9 4 0 0 0 -18 0Z"),
    ] },
    Figure { words: "octopus squid kraken krake tintenfisch oktopus pieuvre poulpe pulpo pulpos calamar \
            bläckfisk bläckfisken", shapes: &[
        (Shade, "M20 -4 Q38 6 40 -12 Q45 -20 49 -12 C50 14 28 16 16 8Z M1 10 H11 Q8 34 16 42 Q16 50 8 47 Q0 38 1 10Z \
            M-20 -4 Q-38 6 -40 -12 -45 -20 -49 -12 C-50 14 -28 16 -16 8Z M-1 10 -11 10 Q-8 34 -16 42 -16 50 -8 47 0 \
            38 -1 10Z"),
        (Body, "M12 2 H24 Q32 26 43 18 Q51 16 48 24 C36 38 20 28 12 2Z M-12 2 -24 2 Q-32 26 -43 18 -51 16 -48 24 C-36 \
            38 -20 28 -12 2Z"),
        (Body, "M4 6 H16 C18 26 22 40 33 38 Q41 40 35 46 C14 52 8 30 4 6Z M-4 6 -16 6 C-18 26 -22 40 -33 38 Q-41 40 \
            -35 46 C-14 52 -8 30 -4 6Z"),
        (Body, "M0 -48 C34 -48 38 -12 22 6 Q14 16 0 16 -14 16 -22 6 C-38 -12 -34 -48 0 -48Z"),
        (Light, "M-20 -14 a8 8 0 0 0 16 0 a8 8 0 0 0 -16 0Z M4 -14 a8 8 0 0 0 16 0 a8 8 0 0 0 -16 0Z"),
        (Dark, "M-15 -13 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M7 -13 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M-7 0 q7 5.5 14 0 q-7 \
            10.5 -14 0Z"),
    ] },
    Figure { words: "dinosaur dinosaurs dino dinos dinosaurier saurier urzeit dinosaure dinosaures \
            dinosaurio dinosaurios dinosaurie dinosaurien", shapes: &[
        (Shade, "M-13 28 h5 q3 0 3 3 v14 q0 3 -3 3 h-5 q-3 0 -3 -3 v-14 q0 -3 3 -3Z M21 24 h5 q3 0 3 3 v18 q0 3 -3 3 \
            h-5 q-3 0 -3 -3 v-18 q0 -3 3 -3Z"),
        (Light, "M-32 16 -32 4 -22 7 -19 -5 -10 1 -2 -8 3 2 13 -3 12 14Z"),
        (Body, "M14 -34 C14 -54 48 -52 48 -35 Q48 -26 31 -26 C30 -10 36 18 17 32 V48 H4 V36 H-14 V48 H-27 V31 Q-48 30 \
            -50 4 Q-40 20 -30 12 C-18 -2 0 0 8 3 C18 2 14 -20 14 -34Z"),
        (Shade, "M-18 15 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M-4 12 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M-6.5 23 a3.5 3.5 0 0 \
            0 7 0 a3.5 3.5 0 0 0 -7 0Z"),
        (Dark, "M28 -40 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M33 -33 Q40 -31 45 -35 Q41 -26 33 -33Z"),
    ] },
    Figure { words: "ghost ghosts spooky haunted gespenst gespenster geist geister spuk fantôme fantômes \
            fantasma fantasmas spöke spöket spöken", shapes: &[
        (Light, "M26 -8 Q36 -8 42 -17 C52 -20 50 6 28 14Z M-26 -8 Q-36 -8 -42 -17 C-52 -20 -50 6 -28 14Z"),
        (Light, "M0 -48 C22 -48 31 -32 31 -12 Q31 20 38 42 32 52 24 43 19 36 13 43 7 52 0 46 -7 52 -13 43 -19 36 -24 \
            43 -32 52 -38 42 -31 20 -31 -12 C-31 -32 -22 -48 0 -48Z"),
        (Dark, "M-16 -20 a5 7 0 0 0 10 0 a5 7 0 0 0 -10 0Z M6 -20 a5 7 0 0 0 10 0 a5 7 0 0 0 -10 0Z M-7 -6 H7 C7 6 -7 \
            6 -7 -6Z"),
        (Light, "M-12 -23 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z M8 -23 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z"),
        (Body, "M-25 -8 a5 3.5 0 0 0 10 0 a5 3.5 0 0 0 -10 0Z M15 -8 a5 3.5 0 0 0 10 0 a5 3.5 0 0 0 -10 0Z M0 14 12 8 \
            V22 L0 16 -12 22 V8Z"),
    ] },
    Figure { words: "robot robots machine roboter maschine android máquina máquinas robotito roboten \
            robotar maskin maskinen", shapes: &[
        (Shade, "M-2 -42 h4 v10 h-4Z M-29 -26 h58 v12 h-58Z M-6 -8 h12 v10 h-12Z M6 28 H16 V40 H23 V48 H6Z M20 2 Q42 \
            2 42 22 H35 Q35 10 20 10Z M-6 28 -16 28 -16 40 -23 40 -23 48 -6 48Z M-20 2 Q-42 2 -42 22 L-35 22 Q-35 10 \
            -20 10Z"),
        (Body, "M-18 -35 h36 q6 0 6 6 v17 q0 6 -6 6 h-36 q-6 0 -6 -6 v-17 q0 -6 6 -6Z M-18 -2 h36 q5 0 5 5 v24 q0 5 \
            -5 5 h-36 q-5 0 -5 -5 v-24 q0 -5 5 -5Z M30 32 C26 14 50 14 47 32 H42 C42 23 35 23 35 32Z M-30 32 C-26 14 \
            -50 14 -47 32 L-42 32 C-42 23 -35 23 -35 32Z"),
        (Light, "M-5 -44 a5 5 0 0 0 10 0 a5 5 0 0 0 -10 0Z M-18 -23 a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z M4 -23 a7 7 0 0 \
            0 14 0 a7 7 0 0 0 -14 0Z M-14 6 h28 v17 h-28Z"),
        (Dark, "M-14 -23 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M8 -23 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M-7 -14 q7 3 14 0 q-7 \
            8 -14 0Z"),
        (Shade, "M0 21 C-16 11 -4 4 0 11 C4 4 16 11 0 21Z"),
    ] },
    Figure { words: "rocket space planet star stars astronaut rakete weltraum sterne fusée planète étoile \
            étoiles cohete planeta estrella raket rymden stjärna", shapes: &[
        (Light, "M0 22 9 22 Q13 36 0 50 -13 36 -9 22 L0 22Z"),
        (Shade, "M16 -2 Q36 10 34 40 Q26 26 12 22Z M-16 -2 Q-36 10 -34 40 -26 26 -12 22Z M-11 20 h22 v7 h-22Z"),
        (Body, "M0 -50 C24 -30 24 0 15 22 L-15 22 C-24 0 -24 -30 0 -50Z"),
        (Light, "M0 -50 Q10 -42 15 -30 L-15 -30 Q-10 -42 0 -50Z"),
        (Shade, "M-12 -11 a12 12 0 0 0 24 0 a12 12 0 0 0 -24 0Z"),
        (Light, "M-8 -11 a8 8 0 0 0 16 0 a8 8 0 0 0 -16 0Z M-36 -34 -33.5 -29 -28.5 -28.5 -32.5 -25 -31.5 -19.5 -36 \
            -22 -40.5 -19.5 -39.5 -25 -43.5 -28.5 -38.5 -29Z M37 -20 38.5 -16.5 42.5 -16 39.5 -13 40.5 -9 37 -11 33.5 \
            -9 34.5 -13 31.5 -16 35.5 -16.5Z"),
    ] },
    Figure { words: "ship boat pirate pirates sea sailor schiff piraten meer bateau navire barco pirata \
            piratas skepp skeppet båt båten havet", shapes: &[
        (Shade, "M-2 -48 h4 v76 h-4Z"),
        (Body, "M2 -49 22 -43 2 -37Z"),
        (Light, "M5 -35 Q36 -16 40 18 H5 Q12 -8 5 -35Z M-5 -36 V18 H-42 Q-20 -4 -5 -36Z"),
        (Body, "M-49 21 Q0 29 49 21 Q42 42 28 48 H-28 Q-42 42 -49 21Z"),
        (Dark, "M-22 36 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M14 36 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M-4 36 a4 4 0 0 0 8 0 \
            a4 4 0 0 0 -8 0Z"),
    ] },
    Figure { words: "balloon balloons journey sky ballon luftballon himmel montgolfière voyage ciel globo \
            viaje cielo ballong ballongen globos", shapes: &[
        (Light, "M10 20 H13 L10 36 H7Z M-10 20 -13 20 -10 36 -7 36Z"),
        (Body, "M0 -49 C44 -49 48 -8 12 19 L-12 19 C-48 -8 -44 -49 0 -49Z"),
        (Light, "M0 -49 C28 -49 28 -10 8 19 L-8 19 C-28 -10 -28 -49 0 -49Z"),
        (Body, "M0 -49 C10 -46 10 -10 3 19 L-3 19 C-10 -10 -10 -46 0 -49Z"),
        (Shade, "M-11 17 h22 q2 0 2 2 v2 q0 2 -2 2 h-22 q-2 0 -2 -2 v-2 q0 -2 2 -2Z M0 34 13 34 10 48 -10 48 -13 34 0 \
            34Z"),
        (Body, "M-13 32 h26 q2 0 2 2 v1 q0 2 -2 2 h-26 q-2 0 -2 -2 v-1 q0 -2 2 -2Z"),
    ] },
    Figure { words: "train trains railway locomotive zug züge eisenbahn lokomotive bahnhof gare tren trenes \
            locomotora tåg tåget", shapes: &[
        (Light, "M16 -28 C4 -26 2 -36 6 -38 C0 -50 22 -54 26 -44 C40 -46 38 -26 26 -28Z M-14 -42 a6 6 0 0 0 12 0 a6 6 \
            0 0 0 -12 0Z"),
        (Shade, "M19 2 14 -21 H36 L31 2Z M36 26 50 44 H34Z M-4 2 v-6 a6 6 0 0 1 12 0 v6Z"),
        (Body, "M-44 -20 H-12 V0 H32 C46 0 46 30 32 30 H-44Z"),
        (Shade, "M-46 -26 h36 q3 0 3 3 v2 q0 3 -3 3 h-36 q-3 0 -3 -3 v-2 q0 -3 3 -3Z M-47 26 h84 v7 h-84Z"),
        (Light, "M-34 -12 h12 q3 0 3 3 v10 q0 3 -3 3 h-12 q-3 0 -3 -3 v-10 q0 -3 3 -3Z M37 10 a5 5 0 0 0 10 0 a5 5 0 \
            0 0 -10 0Z"),
        (Light, "M-43 32 a16 16 0 0 0 32 0 a16 16 0 0 0 -32 0Z M-8 38 a10 10 0 0 0 20 0 a10 10 0 0 0 -20 0Z M14 38 \
            a10 10 0 0 0 20 0 a10 10 0 0 0 -20 0Z"),
        (Shade, "M-38 32 a11 11 0 0 0 22 0 a11 11 0 0 0 -22 0Z M-4 38 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0Z M18 38 a6 6 0 \
            0 0 12 0 a6 6 0 0 0 -12 0Z"),
    ] },
    Figure { words: "castle castles palace kingdom tower schloss burg palast turm château palais royaume \
            castillo palacio slott slottet borg", shapes: &[
        (Shade, "M0 -18 13 -18 13 10 30 10 30 48 -30 48 -30 10 -13 10 -13 -18 0 -18Z"),
        (Body, "M0 8 4 8 4 2 12 2 12 8 18 8 18 2 26 2 26 -8 45 -8 45 48 -45 48 -45 -8 -26 -8 -26 2 -18 2 -18 8 -12 8 \
            -12 2 -4 2 -4 8 0 8Z M0 -40 18 -16 -18 -16 0 -40Z"),
        (Shade, "M22 -8 35.5 -36 49 -8Z M-22 -8 -35.5 -36 -49 -8Z"),
        (Light, "M-1 -38 V-50 L15 -46 1 -42 V-38Z M-4 0 v-7 a4 4 0 0 1 8 0 v7Z M-39 14 v-9 a4 4 0 0 1 8 0 v9Z M31 14 \
            v-9 a4 4 0 0 1 8 0 v9Z"),
        (Dark, "M-11 48 v-17 a11 11 0 0 1 22 0 v17Z"),
    ] },
    Figure { words: "lighthouse island coast leuchtturm insel küste phare île faro isla \
            fyr fyren fyrtorn ön", shapes: &[
        (Light, "M15 -28 49 -40 V-12 L15 -23Z M-15 -28 -49 -40 -49 -12 -15 -23Z"),
        (Body, "M0 -14 12 -14 20 44 -20 44 -12 -14 0 -14Z"),
        (Light, "M0 -4 13.5 -4 15 7 -15 7 -13.5 -4 0 -4Z M0 18 16.5 18 18 28 -18 28 -16.5 18 0 18Z M-9 -34 h18 v18 \
            h-18Z"),
        (Body, "M0 -49 15 -33 -15 -33 0 -49Z"),
        (Shade, "M-15 -18 h30 q2 0 2 2 v2 q0 2 -2 2 h-30 q-2 0 -2 -2 v-2 q0 -2 2 -2Z M0 42 24 42 Q32 42 34 48 L-34 48 \
            Q-32 42 -24 42 L0 42Z M-4 -26 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z"),
        (Dark, "M-5 42 v-7 a5 5 0 0 1 10 0 v7Z"),
    ] },
    Figure { words: "house cottage village haus häuschen hütte dorf maison chaumière cabane casa \
            casita cabaña hus huset stuga stugan", shapes: &[
        (Shade, "M19 -38 h11 v26 h-11Z"),
        (Body, "M-37 48 V-2 L0 -32 37 -2 V48Z"),
        (Shade, "M0 -44 49 -3 43 5 0 -29 -43 5 -49 -3 0 -44Z"),
        (Light, "M-7 -9 a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z M4 14 h11 v10 h-11Z M17 14 h11 v10 h-11Z M4 26 h11 v10 \
            h-11Z M17 26 h11 v10 h-11Z M26 -45 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M36.5 -47 a2.5 2.5 0 0 0 5 0 a2.5 2.5 \
            0 0 0 -5 0Z"),
        (Dark, "M-26 48 v-25 a10 10 0 0 1 20 0 v25Z"),
        (Light, "M-13 33 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z"),
    ] },
    Figure { words: "windmill mill miller farm windmühle mühle müller bauernhof moulin meunier molino \
            molinero granja kvarn kvarnen väderkvarn", shapes: &[
        (Body, "M0 -28 Q12 -26 14 -12 L25 48 -25 48 -14 -12 Q-12 -26 0 -28Z"),
        (Dark, "M-7 48 v-11 a7 7 0 0 1 14 0 v11Z"),
        (Light, "M33 -39 44 -28.5 33 -18 22.5 -28.5Z M21 -27 32 -16.5 21 -6 10.5 -16.5Z M33 27 22.5 38 12 27 22.5 \
            16.5Z M21 15 10.5 26 0 15 10.5 4.5Z M-33 27 -44 16.5 -33 6 -22.5 16.5Z M-21 15 -32 4.5 -21 -6 -10.5 4.5Z \
            M-33 -39 -22.5 -50 -12 -39 -22.5 -28.5Z M-21 -27 -10.5 -38 0 -27 -10.5 -16.5Z"),
        (Shade, "M1.5 -10 33 -42 36 -39 4 -7.5Z M4 -4.5 36 27 33 30 1.5 -2Z M-1.5 -2 -33 30 -36 27 -4 -4.5Z M-4 -7.5 \
            -36 -39 -33 -42 -1.5 -10Z"),
        (Shade, "M-7 -6 a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z"),
        (Light, "M-3 -6 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z"),
    ] },
    Figure { words: "tree trees forest woods oak baum bäume wald arbre arbres forêt árbol árboles bosque \
            träd trädet skog skogen", shapes: &[
        (Shade, "M0 0 7 0 Q6 38 18 48 L-18 48 Q-6 38 -7 0 L0 0Z"),
        (Body, "M0 -49 Q18 -49 23 -35 C40 -36 46 -22 41 -12 54 4 38 24 20 16 Q10 22 0 18 -10 22 -20 16 C-38 24 -54 4 \
            -41 -12 -46 -22 -40 -36 -23 -35 Q-18 -49 0 -49Z"),
        (Shade, "M0 4 13 -9 17 -6 6 10 7 24 -7 24 -6 10 -17 -6 -13 -9 0 4Z"),
        (Light, "M-28.5 -16 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z M-8.5 -32 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z \
            M16.5 -22 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z M26.5 1 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z M-32.5 \
            4 a4.5 4.5 0 0 0 9 0 a4.5 4.5 0 0 0 -9 0Z"),
    ] },
    Figure { words: "mushroom mushrooms toadstool gnome pilz pilze zwerg wichtel champignon champignons \
            lutin seta setas hongo duende svamp svampen tomte", shapes: &[
        (Shade, "M-42 3 a42 9 0 0 0 84 0 a42 9 0 0 0 -84 0Z"),
        (Light, "M0 0 13 0 Q16 20 20 36 22 48 8 48 L-8 48 Q-22 48 -20 36 -16 20 -13 0 L0 0Z"),
        (Body, "M0 -46 C30 -46 48 -20 48 -4 Q48 3 36 3 L-36 3 Q-48 3 -48 -4 C-48 -20 -30 -46 0 -46Z"),
        (Light, "M-33 -15 a8 8 0 0 0 16 0 a8 8 0 0 0 -16 0Z M-8 -31 a8 8 0 0 0 16 0 a8 8 0 0 0 -16 0Z M19 -16 a7 7 0 \
            0 0 14 0 a7 7 0 0 0 -14 0Z M-3 -9 a5 5 0 0 0 10 0 a5 5 0 0 0 -10 0Z"),
        (Dark, "M-9.5 23 a2.5 3 0 0 0 5 0 a2.5 3 0 0 0 -5 0Z M4.5 23 a2.5 3 0 0 0 5 0 a2.5 3 0 0 0 -5 0Z M-5 31 q5 4 \
            10 0 q-5 9 -10 0Z"),
    ] },
    Figure { words: "flower flowers garden rose daisy blume blumen garten fleur fleurs jardin flor flores \
            jardín blomma blomman blommor trädgård", shapes: &[
        (Shade, "M-3 0 h6 v48 h-6Z M3 46 Q6 20 36 20 Q34 46 3 46Z M-3 46 Q-6 20 -36 20 -34 46 -3 46Z"),
        (Body, "M-9.5 -33.5 C-18.5 -53.5 18.5 -53.5 9.5 -33.5 C22.5 -51.5 41 -19 19 -17 C41 -15 22.5 17.5 9.5 -0.5 \
            C18.5 19.5 -18.5 19.5 -9.5 -0.5 C-22.5 17.5 -41 -15 -19 -17 C-41 -19 -22.5 -51.5 -9.5 -33.5Z"),
        (Light, "M-14 -17 a14 14 0 0 0 28 0 a14 14 0 0 0 -28 0Z"),
        (Dark, "M-7 -20 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z M3 -20 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0Z M-5 -13 q5 4 10 0 q-5 \
            9 -10 0Z"),
    ] },
    Figure { words: "crown king queen prince princess krone könig königin prinz prinzessin couronne roi \
            corona rey reina princesa príncipe kung kungen drottning prinsessa", shapes: &[
        (Shade, "M8 10 21 -20 32 10Z M-8 10 -21 -20 -32 10Z"),
        (Body, "M0 -30 19 8 43 -18 35 38 -35 38 -43 -18 -19 8 0 -30Z"),
        (Light, "M-7 -35 a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z M-49 -22 a6 6 0 0 0 12 0 a6 6 0 0 0 -12 0Z M37 -22 a6 6 0 \
            0 0 12 0 a6 6 0 0 0 -12 0Z M-25 -22 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M17 -22 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 \
            0Z M0 4 8 16 0 28 -8 16Z M-27 23 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M19 23 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z"),
        (Shade, "M-35 34 h70 q4 0 4 4 v6 q0 4 -4 4 h-70 q-4 0 -4 -4 v-6 q0 -4 4 -4Z"),
        (Light, "M-3 41 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M-25 41 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M19 41 a3 3 0 0 0 6 0 \
            a3 3 0 0 0 -6 0Z"),
    ] },
    Figure { words: "key keys secret door mystery schlüssel geheimnis tür clé clef mystère llave secreto \
            puerta nyckel nyckeln hemlighet dörren", shapes: &[
        (Body, "M-11.5 -1 -4 -7.5 19.5 20 32.5 9 38 16 32 21.5 36 26 42 20.5 47.5 27.5 34.5 38.5 37.5 41.5 Q37.5 49.5 \
            29.5 48Z"),
        (Body, "M-47 -22 a24 24 0 0 0 48 0 a24 24 0 0 0 -48 0Z M-34 -22 a11 11 0 0 0 22 0 a11 11 0 0 0 -22 0Z"),
        (Light, "M-38 -22 a15 15 0 0 0 30 0 a15 15 0 0 0 -30 0Z M-34 -22 a11 11 0 0 0 22 0 a11 11 0 0 0 -22 0Z"),
        (Shade, "M-14.5 2 -0.5 -9.5 Q4 -9.5 4 -4.5 L-10 7 Q-14.5 6 -14.5 2Z"),
    ] },
    Figure { words: "treasure treasures gold schatz schätze truhe trésor trésors coffre tesoro tesoros \
            cofre oro skatt skatten kista guld", shapes: &[
        (Body, "M0 -42 24 -42 Q44 -42 44 -22 L38 10 -38 10 -44 -22 Q-44 -42 -24 -42 L0 -42Z"),
        (Shade, "M0 -35 23 -35 Q37 -35 37 -22 L32 10 -32 10 -37 -22 Q-37 -35 -23 -35 L0 -35Z"),
        (Light, "M0 -16 Q8 -16 10 -9 20 -12 22 -2 33 -4 35 10 L-35 10 Q-33 -4 -22 -2 -20 -12 -10 -9 -8 -16 0 -16Z M21 \
            -30 23 -24 28 -22 23 -20 21 -14 19 -20 14 -22 19 -24Z M-21 -30 -23 -24 -28 -22 -23 -20 -21 -14 -19 -20 \
            -14 -22 -19 -24Z"),
        (Body, "M-40 9 h80 q3 0 3 3 v33 q0 3 -3 3 h-80 q-3 0 -3 -3 v-33 q0 -3 3 -3Z M-4 -6 a4 4 0 0 0 8 0 a4 4 0 0 0 \
            -8 0Z M-17 2 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z M9 2 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z"),
        (Shade, "M-43 8 h86 q2 0 2 2 v3 q0 2 -2 2 h-86 q-2 0 -2 -2 v-3 q0 -2 2 -2Z M25 15 H34 V48 H25Z M-25 15 -34 15 \
            -34 48 -25 48Z"),
        (Light, "M-5 12 h10 q5 0 5 5 v15 q0 5 -5 5 h-10 q-5 0 -5 -5 v-15 q0 -5 5 -5Z"),
        (Dark, "M-2 24 C-9 15 9 15 2 24 L4 32 H-4Z"),
    ] },
    Figure { words: "knight knights sword shield hero ritter schwert schild chevalier épée bouclier \
            caballero espada escudo riddare riddaren svärd sköld", shapes: &[
        (Body, "M0 -32 Q18 -22 38 -26 C42 14 26 36 0 49 -26 36 -42 14 -38 -26 Q-18 -22 0 -32Z"),
        (Shade, "M0 -24 Q16 -16 31 -18 C32 12 22 29 0 41 -22 29 -32 12 -31 -18 Q-16 -16 0 -24Z"),
        (Light, "M0 -20 6 -20 6 24 0 35 -6 24 -6 -20 0 -20Z"),
        (Light, "M-3 -41 h6 v19 h-6Z"),
        (Body, "M-16 -20 h32 q3 0 3 3 v1 q0 3 -3 3 h-32 q-3 0 -3 -3 v-1 q0 -3 3 -3Z"),
        (Body, "M-5.5 -44 a5.5 5.5 0 0 0 11 0 a5.5 5.5 0 0 0 -11 0Z"),
        (Light, "M-17 -22 h34 q3 0 3 3 v1 q0 3 -3 3 h-34 q-3 0 -3 -3 v-1 q0 -3 3 -3Z"),
    ] },
    Figure { words: "wizard witch magic spell zauberer zauber hexe hexen magie sorcier sorcière magicien \
            mago bruja magia trollkarl häxa häxan magi", shapes: &[
        (Shade, "M-49 36 a49 12 0 0 0 98 0 a49 12 0 0 0 -98 0Z"),
        (Body, "M-29 34 Q-18 0 -10 -28 C-4 -52 22 -54 38 -30 Q22 -38 14 -28 Q18 2 29 34 Q0 46 -29 34Z"),
        (Light, "M-25.5 23 Q0 33 25.5 23 L28 31 Q0 42 -28 31Z M3 -2 6 4.5 13.5 5.5 8 10.5 9.5 18 3 14.5 -3.5 18 -2 \
            10.5 -7.5 5.5 0 4.5Z M2 -24 3.5 -20.5 7.5 -20 4.5 -17 5.5 -13 2 -15 -1.5 -13 -0.5 -17 -3.5 -20 0.5 -20.5Z \
            M39 -32 41.5 -27 46.5 -26.5 42.5 -23 43.5 -17.5 39 -20 34.5 -17.5 35.5 -23 31.5 -26.5 36.5 -27Z"),
    ] },
    Figure { words: "lantern lamp candle night laterne lampe kerze nacht lanterne lumière nuit farol \
            linterna luz noche lykta lyktan ljus natt natten", shapes: &[
        (Shade, "M-11 -38 a11 11 0 0 0 22 0 a11 11 0 0 0 -22 0Z M-7 -38 a7 7 0 0 0 14 0 a7 7 0 0 0 -14 0Z"),
        (Body, "M0 -18 26 -18 20 40 -20 40 -26 -18 0 -18Z"),
        (Light, "M0 -12 20 -12 15.5 35 -15.5 35 -20 -12 0 -12Z"),
        (Shade, "M0 -33 8 -33 Q14 -23 31 -18 L31 -13 -31 -13 -31 -18 Q-14 -23 -8 -33 L0 -33Z M-23 38 h46 q3 0 3 3 v4 \
            q0 3 -3 3 h-46 q-3 0 -3 -3 v-4 q0 -3 3 -3Z M-6 21 h12 v14 h-12Z"),
        (Body, "M0 -7 C4 2 9 6 8 12 C6 22 -6 22 -8 12 C-9 6 -2 2 0 -7Z"),
        (Light, "M33 7 H47 V11 H33Z M34 -3 45 -10 47 -7 36 0Z M32 18 45 25 43 28 30 21Z M-33 7 -47 7 -47 11 -33 11Z \
            M-34 -3 -45 -10 -47 -7 -36 0Z M-32 18 -45 25 -43 28 -30 21Z"),
    ] },
    Figure { words: "bell bells christmas school glocke glocken weihnachten schule cloche cloches noël \
            école campana campanas navidad escuela klocka klockan jul julen", shapes: &[
        (Shade, "M-9 -40 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0Z M-4 -40 a4 4 0 0 0 8 0 a4 4 0 0 0 -8 0Z"),
        (Light, "M-10 38 a10 10 0 0 0 20 0 a10 10 0 0 0 -20 0Z"),
        (Body, "M0 -35 C36 -35 20 10 41 27 L-41 27 C-20 10 -36 -35 0 -35Z"),
        (Shade, "M-39 25 h78 q5 0 5 5 q0 5 -5 5 h-78 q-5 0 -5 -5 q0 -5 5 -5Z"),
        (Light, "M-9 -26 C-22 -20 -18 0 -24 14 L-18 14 C-12 0 -16 -16 -9 -26Z"),
    ] },
    Figure { words: "snowman snow winter ice schneemann schnee eis neige hiver glace nieve invierno hielo \
            snögubbe snögubben snö vinter vintern", shapes: &[
        (Shade, "M20 12 36 0 37 -10 40 -10 40 -2 48 -4 49 -1 39 3 22 17Z M-20 12 -36 0 -37 -10 -40 -10 -40 -2 -48 -4 \
            -49 -1 -39 3 -22 17Z"),
        (Light, "M-27 25 a27 24 0 0 0 54 0 a27 24 0 0 0 -54 0Z"),
        (Light, "M-19 -13 a19 18 0 0 0 38 0 a19 18 0 0 0 -38 0Z"),
        (Body, "M0 -49 13 -49 13 -33 23 -33 23 -27 -23 -27 -23 -33 -13 -33 -13 -49 0 -49Z M-17 -1 Q0 6 17 -1 L19 6 17 \
            7 20 24 11 26 9 9 Q-6 11 -19 6Z"),
        (Dark, "M-9.5 -18 a2.5 2.5 0 0 0 5 0 a2.5 2.5 0 0 0 -5 0Z M4.5 -18 a2.5 2.5 0 0 0 5 0 a2.5 2.5 0 0 0 -5 0Z \
            M-3 19 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z M-3 31 a3 3 0 0 0 6 0 a3 3 0 0 0 -6 0Z"),
        (Shade, "M-13 -38 h26 v5 h-26Z M-1 -14 16 -10 -1 -7 Q-4 -10 -1 -14Z"),
    ] },
];
