//! What follows from the shape of the whole game: epilogues, boss stages, endings and length.

use std::collections::VecDeque;
use std::ops::Range;

use super::game::{Exit, Game, Page, Role};
use super::names::{Id, PageId};
use super::{media, scene};
use crate::Ending;
use crate::scene::Stage;
use crate::text::{clipped, title_case};

/// Marks the pages that can be reached only after an ending.
pub(super) fn mark_epilogues(game: &mut Game) {
    let roots = || [game.start].into_iter().chain(game.death);
    let before_the_end = reachable(game, roots(), |page| page.role != Role::Ending);
    let at_all = reachable(game, roots(), |_| true);
    for (index, page) in game.pages.iter_mut().enumerate() {
        if at_all[index].is_some() && before_the_end[index].is_none() {
            page.role = Role::Epilogue;
        }
    }
}

/// For each page that links lead to, the page that it was first reached from (a root is its own).
fn reachable(game: &Game, roots: impl Iterator<Item = PageId>, passable: fn(&Page) -> bool) -> Vec<Option<PageId>> {
    let mut reached_from = vec![None; game.pages.len()];
    let mut queue: VecDeque<_> = roots.map(|root| (root, root)).collect();
    while let Some((from, id)) = queue.pop_front() {
        if reached_from[id.index()].is_none() {
            reached_from[id.index()] = Some(from);
            queue.extend(game.page(id).links().filter(|_| passable(game.page(id))).map(|next| (id, next)));
        }
    }
    reached_from
}

/// Numbers boss stages along their `stage_page` chains. A stage outside any chain keeps the author's numbers.
pub(super) fn count_stages(game: &mut Game) {
    let boss = |index: usize| game.pages[index].roll()?.boss.as_ref();
    let next_stage = |index| boss(index)?.next_stage.map(Id::index).filter(|&next| boss(next).is_some());
    let next: Vec<_> = (0..game.pages.len()).map(next_stage).collect();
    let mut follows_another = vec![false; next.len()];
    for &index in next.iter().flatten() {
        follows_another[index] = true;
    }

    let mut stages: Vec<Option<Stage>> = vec![None; next.len()];
    let mut visited = vec![false; next.len()];
    for first in (0..next.len()).filter(|&index| next[index].is_some() && !follows_another[index]) {
        let chain: Vec<_> = std::iter::successors(Some(first), |&index| next[index])
            .take_while(|&index| !std::mem::replace(&mut visited[index], true))
            .collect();
        // A second entrance to a fight leads into stages that are already numbered.
        let joined = chain.last().and_then(|&last| stages[next[last]?]);
        let total = chain.len() as u32 + joined.map_or(0, |stage| stage.total - stage.number + 1);
        for (number, index) in (1..).zip(chain) {
            stages[index] = Some(Stage { number, total });
        }
    }
    for (page, stage) in game.pages.iter_mut().zip(stages) {
        if let (Exit::Roll(roll), Some(stage)) = (&mut page.exit, stage)
            && let Some(boss) = &mut roll.boss
        {
            boss.stage = stage;
        }
    }
}

pub(super) fn endings(game: &Game) -> Vec<Ending> {
    let endings = game.names.pages.iter().filter(|&(id, _)| game.page(id).role == Role::Ending);
    endings
        .map(|(id, name)| Ending {
            id: name.clone(),
            name: ending_name(game, id),
            prose: vec![scene::prose(game.page(id))],
            verdict: None,
            picture: media::picture(game, id),
        })
        .collect()
}

pub(super) fn ending_name(game: &Game, id: PageId) -> String {
    let page = game.page(id);
    let tagged = ending_tag(&page.text).map(|(_, name)| name);
    tagged.or(page.display_name.as_deref()).unwrap_or(game.names.pages.get(id)).to_owned()
}

/// Returns a page's name, if it is fit to show. An id such as `page_17` is not, nor is a display name that an editor
/// made up from the page's first words.
pub(super) fn page_name(game: &Game, id: PageId) -> Option<String> {
    let written = game.page(id).display_name.clone().filter(|name| !name.ends_with("..."));
    let name = written.unwrap_or_else(|| title_case(game.names.pages.get(id)));
    (name.len() > 2 && !name.contains(|c: char| c.is_ascii_digit())).then(|| clipped(&name).to_owned())
}

/// Where `[ENDING: NAME]` stands in a text, and the name. A chat that translates a game often translates the tag too.
pub(super) fn ending_tag(text: &str) -> Option<(Range<usize>, &str)> {
    const WORDS: &str = "ending end ende fin final fine fim slut slutt slutning einde loppu koniec konec \
        конец концовка финал кінець τέλος 结局 結局 結末 エンディング 엔딩 결말";
    const LONGEST_TAG: usize = 400;
    let is_the_word = |word: &str| WORDS.split_whitespace().any(|known| known == word);
    text.rmatch_indices('[').find_map(|(start, _)| {
        let (inside, _) = text[start + 1..text.floor_char_boundary(start + LONGEST_TAG)].split_once(']')?;
        let (label, name) = inside.split_once([':', '：'])?;
        let is_a_tag = !name.trim().is_empty() && label.to_lowercase().split_whitespace().any(is_the_word);
        is_a_tag.then(|| (start..start + inside.len() + 2, name.trim()))
    })
}

/// Returns the average word count of the shortest ways to the endings, or of the whole game if none can be reached.
pub(super) fn words_in_a_playthrough(game: &Game) -> usize {
    /// Walking back from every ending of a huge game would take too long.
    const ENDINGS_SAMPLED: usize = 16;
    let words: Vec<_> = game.pages.iter().map(|page| page.text.split_whitespace().count()).collect();
    let reached_from = reachable(game, [game.start].into_iter(), |page| page.role != Role::Ending);
    let words_up_to = |ending: usize| {
        let earlier = |&index: &usize| reached_from[index].map(Id::index).filter(|&from| from != index);
        std::iter::successors(Some(ending), earlier).map(|index| words[index]).sum::<usize>()
    };
    let endings = (0..words.len()).filter(|&index| game.pages[index].role == Role::Ending);
    let ways: Vec<_> =
        endings.filter(|&index| reached_from[index].is_some()).take(ENDINGS_SAMPLED).map(words_up_to).collect();
    ways.iter().sum::<usize>().checked_div(ways.len()).unwrap_or_else(|| words.iter().sum())
}
