use super::Parser;
use crate::formats::mastron::game::{Boss, Contest, Exit, LUCK, Roll, STRENGTH};
use crate::json::Node;
use crate::scene::Stage;

impl Parser {
    /// Parses an action. Returns `None` if the value is not an action at all, so that the page's choices are used.
    pub(super) fn action(&mut self, node: Node) -> Option<Exit> {
        if !node.is_object() {
            return node.unreadable("an object");
        }
        if node.entries().is_empty() {
            return None;
        }
        let integer = |keys: &[&str], default| node.get_any(keys).and_then(Node::integer).unwrap_or(default);
        let kind = node.get("type").and_then(Node::keyword);
        let is_combat = match kind.as_deref() {
            None | Some("dice") => false,
            Some("combat" | "boss") => true,
            Some(_) => node.get("enemy_bonus").is_some(),
        };
        let (contest, usual_stat, damage) = if is_combat {
            let player_bonus = integer(&["player_bonus"], 0);
            let enemy_bonus = integer(&["enemy_bonus"], 0);
            (Contest::Combat { player_bonus, enemy_bonus }, STRENGTH, integer(&["enemy_damage"], 0))
        } else {
            let sides = node.get("dice").and_then(sides).unwrap_or(20);
            let target = integer(&["target", "target_number"], 11);
            (Contest::Dice { sides, target }, LUCK, integer(&["failure_damage"], 0))
        };
        let stat = match node.get("stat_bonus") {
            Some(stat) => stat.name().and_then(|name| self.stat(&name, stat)),
            None => Some(usual_stat),
        };

        let [won, lost, next_stage] = ["success_page", "failure_page", "stage_page"].map(|key| self.link(node, key));
        let (Some(success), Some(failure)) = (won.or(next_stage).or(lost), lost.or(next_stage).or(won)) else {
            node.warn("this action leads to no page that exists".into());
            return Some(Exit::BrokenRoll);
        };
        let number = integer(&["boss_stage"], 1).max(1) as u32;
        let stage = Stage { number, total: (integer(&["stages_total"], 1).max(1) as u32).max(number) };
        Some(Exit::Roll(Roll {
            contest,
            stat: stat.filter(|&stat| is_combat || stat != LUCK || self.rules.luck_on_dice),
            damage: damage.max(0),
            success,
            failure,
            prompt: node.get("prompt").and_then(Node::label),
            name: node.get_any(&["action_name", "enemy"]).and_then(Node::label),
            boss: (kind.as_deref() == Some("boss")).then_some(Boss { next_stage, stage }),
        }))
    }
}

/// Parses a die's number of sides, written as `20` or as `"d20"`.
fn sides(node: Node) -> Option<u32> {
    let spelt = || node.keyword()?.trim_start_matches('1').strip_prefix('d')?.parse().ok();
    let sides = node.as_number().map(|sides| sides.round() as u32).or_else(spelt);
    sides.filter(|&sides| sides > 0).or_else(|| node.unreadable("a number of sides, 1 or more"))
}
