package recipe

import (
	"fmt"

	"deadair/gamecore/sentence"
	"deadair/maps"
)

func (w *writer) hold() {
	const turns = 3
	point := w.circle("Strongpoint", w.at)
	held := w.id("turns held")
	w.trigger(maps.Trigger{
		Name: "The point is held", Repeat: true, When: when{inZone(w.living(), point), not(inZone(w.dead(), point))},
		Do: do{{Kind: maps.DoAdd, Thing: held, Number: 1}},
	})
	w.objective(maps.Objective{
		Text: "Hold the strongpoint for three turns", When: when{{Kind: maps.IfCounter, Thing: held, Number: turns}}, Points: 5,
	})
}

// waves grow from half the number of the heroes to as many.
func (w *writer) waves() {
	captions := []string{"Something is moving out there.", "More of them, drawn by the noise.", "That sounds like all the rest."}
	breach := w.circle("Breach", w.at)
	heroes := w.castSize()
	for i, text := range captions {
		wave := maps.Action{Kind: maps.DoSpawn, Profile: sentence.PlainZombie, Number: max(heroes*(i+2)/4, i+1), Zone: breach, Side: w.horde.ID}
		w.trigger(maps.Trigger{Name: fmt.Sprint("Wave ", i+1), When: when{turn(2 * (i + 1))}, Do: do{caption(text), wave}})
	}
	w.lastAtLeast(2*len(captions) + 1)
}

func (w *writer) helicopter() {
	const arrives = 8
	pad := w.circle("Landing ground", w.at)
	w.trigger(maps.Trigger{Name: "The pilot calls", Do: do{caption("The radio crackles: we set down on turn 8, and we will not wait long.")}})
	landed := w.trigger(maps.Trigger{Name: "The helicopter lands", When: when{turn(arrives)}, Do: do{caption("The helicopter is down. Run for it.")}})
	w.objective(maps.Objective{Text: "Meet the helicopter", When: when{fired(landed, 0), inZone(w.living(), pad)}, Points: 3})
	w.exit(maps.Exit{Name: "The helicopter", Zone: pad, When: when{fired(landed, 0)}})
	w.lastAtLeast(arrives + 2)
}

func (w *writer) lastTurn() {
	const from, chance = 6, 5
	w.trigger(maps.Trigger{Name: "Time is short", When: when{turn(from)}, Do: do{caption("Any turn now could be the last.")}})
	w.trigger(maps.Trigger{Name: "Time runs out", When: when{turn(from)}, Chance: chance, Do: do{caption("Time has run out."), end("")}})
	w.lastAtLeast(2 * from)
}
