package recipe

import (
	"slices"

	"deadair/maps"
)

func (w *writer) escort() {
	doctor := w.post(w.heroes, maps.Post{Member: w.person("Doctor Imre")})
	w.objective(maps.Objective{Text: "Get Doctor Imre out alive", When: when{one(doctor, maps.IfEscaped)}, Points: 5})
	w.trigger(maps.Trigger{Name: "The doctor explains", Do: do{say(doctor, "I know how it spreads. That is no use to anyone if I die here.")}})
	w.trigger(maps.Trigger{
		Name: "The doctor is lost", When: when{one(doctor, maps.IfLost)},
		Do: do{caption("Whatever the doctor knew is gone."), end(w.horde.ID)},
	})
	if !slices.ContainsFunc(w.e.Exits, func(x maps.Exit) bool { return x.Side == w.heroes.ID }) {
		w.exit(maps.Exit{Name: "The way out", Zone: w.circle("Safe ground", w.away(w.at))})
	}
}

func (w *writer) captive() {
	captive := w.post(w.heroes, maps.Post{Member: w.person("The captive"), Waits: true})
	freed := w.trigger(maps.Trigger{
		Name: "The captive is found",
		When: when{{Kind: maps.IfNear, Who: w.living(), Other: captive, Within: 2 * inch, Number: 1}},
		Do:   do{say(captive, "I had stopped shouting. Which way are we running?"), {Kind: maps.DoJoin, Thing: maps.ID(captive)}},
	})
	w.objective(maps.Objective{Text: "Reach the captive", When: when{fired(freed, 0)}, Points: 3})
}

// bite counts a touch as well as a wound, as under some rules no wound is survived.
func (w *writer) bite() {
	const incubation, touching = 3, inch / 10
	victim := w.post(w.heroes, maps.Post{Member: w.person("Cousin Ray")})
	alive := not(one(victim, maps.IfLost))
	reached := maps.Condition{Kind: maps.IfNear, Who: victim, Other: w.dead(), Within: touching, Number: 1}
	bitten := w.trigger(maps.Trigger{
		Name: "The bite", When: when{{Kind: maps.IfAny, Parts: when{one(victim, maps.IfWounded), reached}}, alive},
		Do: do{say(victim, "It barely broke the skin. Stop looking at me like that.")},
	})
	w.trigger(maps.Trigger{
		Name: "The bite takes hold", When: when{fired(bitten, incubation), not(one(victim, maps.IfLost)), not(one(victim, maps.IfEscaped))},
		Do: do{say(victim, "Is anyone else cold?"), {Kind: maps.DoRaise, Who: victim}},
	})
}

func (w *writer) boss() {
	boss := w.post(w.horde, maps.Post{Member: maps.Member{Name: "The Butcher", Profile: w.brute("Brute", "The others keep out of its way.")}})
	w.objective(maps.Objective{Text: "Bring down the Butcher", When: when{one(boss, maps.IfLost)}, Points: 10, Ends: true})
	w.trigger(maps.Trigger{
		Name: "The Butcher is sighted", When: when{{Kind: maps.IfSees, Who: w.living(), Other: boss, Within: 12 * inch, Number: 1}},
		Do: do{say(w.living(), "The big one in the apron. The rest are following him.")},
	})
}
