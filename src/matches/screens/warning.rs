//! An announced move on the board: what is coming, what answers it, then the opening that it leaves.

use super::turn::Turn;
use crate::content::Counter;
use crate::engine::Scene;
use crate::ui::markdown::{joined, lines};
use crate::ui::{Localizer, say};

const CROWD: usize = 5;

/// Its board has no line to spare.
pub fn is_crowded(scene: Scene<'_>) -> bool {
    scene.setup.kits.len() > CROWD
}

/// Spells are in the menu, and are only named when nothing else would do.
pub fn warning(tr: Localizer<'_>, Turn { scene, actor, names, .. }: Turn<'_>) -> Option<String> {
    let (Some((threat, announced)), attacks) = (scene.threat(), &tr.content.attacks) else {
        return scene
            .opening(actor)
            .map(|it| say!(tr, "threat-opening", name = &names[it.index()]));
    };
    let (blow, mark) = (tr.name(&attacks.label(threat.attack)), &names[threat.mark.index()]);
    let coming = match announced {
        _ if announced.takes(Counter::HoldBack) => "threat-waits",
        _ if announced.everyone => "threat-coming",
        _ => "threat-aimed",
    };
    if !scene.must_answer(actor) {
        return Some(say!(tr, "threat-safe", blow));
    }
    let advice = |counter: &Counter| {
        let mut answers = scene.answers_by(actor, *counter);
        if answers.iter().any(|it| !attacks[it.attack].is_spell()) {
            answers.retain(|it| !attacks[it.attack].is_spell());
        }
        let actions =
            joined(answers.iter().map(|it| tr.short_name(&attacks.label(it.attack))), ", ");
        let text = match counter {
            Counter::Guard if !announced.everyone && threat.mark != actor => "answer-guard-ally",
            Counter::Guard => "answer-guard",
            Counter::Cover => "answer-cover",
            Counter::Interrupt if answers.is_empty() => "answer-interrupt-missed",
            Counter::Interrupt if scene.enemies(threat.by).count() > 1 => {
                "answer-interrupt-together"
            }
            Counter::Interrupt => "answer-interrupt",
            Counter::Kill => "answer-kill",
            Counter::HoldBack => "answer-hold-back",
        };
        let name = &names[scene.helper().unwrap_or(threat.by).index()];
        let is_told = !answers.is_empty() || matches!(counter, Counter::Interrupt | Counter::Kill);
        let (breath, rounds) = (threat.resolve, threat.delay + 1);
        is_told.then(|| say!(tr, text, actions, name, mark, breath, rounds))
    };
    let most = if is_crowded(scene) { 1 } else { usize::MAX };
    let heading = Some(say!(tr, coming, blow, mark));
    Some(lines(
        [heading]
            .into_iter()
            .chain(announced.answers.iter().filter_map(advice).take(most).map(Some)),
    ))
}
