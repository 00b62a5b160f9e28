package sentence

import (
	"strconv"

	"deadair/internal/words"
	"deadair/maps"
)

// Action puts an action as a clause, such as "the front door is unlocked".
func (w *Writer) Action(a *maps.Action) Sentence {
	slots := a.Slots()
	switch a.Kind {
	case maps.DoSay:
		return w.speech(slots[0], slots[1], slots[2])
	case maps.DoSpawn:
		return w.arrival(a)
	case maps.DoJoin:
		return w.thing(slots[0]).does("join")
	case maps.DoUnlock:
		return fill("{} unlocked", w.thing(slots[0]).is())
	case maps.DoLock:
		return fill("{} shut and locked", w.thing(slots[0]).is())
	case maps.DoClear:
		return fill("{} taken away", w.thing(slots[0]).is())
	case maps.DoNight:
		return fill("the lights {}", value(slots[0], either(a.On, "go out", "come on")))
	case maps.DoGive:
		return fill("{} {}", w.anyOf(slots[1]).does("get"), w.thing(slots[0]).Sentence)
	case maps.DoAdd:
		step := value(slots[0], strconv.Itoa(max(a.Number, -a.Number)))
		return fill(either(a.Number < 0, "{} falls by {}", "{} rises by {}"), w.thing(slots[1]).Sentence, step)
	case maps.DoScore:
		return w.scoring(slots[1], slots[0])
	case maps.DoBlast:
		return fill("an explosion {} across goes off in {}", value(slots[0], inches(a.Diameter)), w.thing(slots[1]).Sentence)
	case maps.DoRemove:
		return fill("{} taken off the table", w.allIn(slots[0], slots[1]).is())
	case maps.DoRaise:
		who := w.allIn(slots[0], slots[1])
		return fill(either(who.plural, "{} into zombies", "{} into a zombie"), who.does("turn"))
	case maps.DoEnd:
		if a.Side == "" {
			return fill("the game ends{}", implied(fill(" with {}", value(slots[1], "the usual verdict"))))
		}
		return fill("the game ends in a win for {}", w.thing(slots[1]).Sentence)
	}
	return blank("an action")
}

// Actions puts some that are done in order as one clause.
func (w *Writer) Actions(list []maps.Action) Sentence {
	if len(list) == 0 {
		return literal("nothing happens")
	}
	clauses := make([]Sentence, len(list))
	for i := range list {
		clauses[i] = w.Action(&list[i])
		if a := &list[i]; i > 0 && a.Kind == maps.DoJoin && spokeFor(&list[i-1], a.Thing) {
			clauses[i] = value(a.Slots()[0], "joins")
		}
	}
	return series(clauses, ", and ")
}

func spokeFor(a *maps.Action, post maps.ID) bool {
	return a.Kind == maps.DoSay && post != "" && a.Who == maps.Who(post)
}

func (w *Writer) speech(text, by, otherwise maps.Slot) Sentence {
	line := quotation(text, "the words")
	if *by.ID == "" && *otherwise.Text == "" {
		return fill("{} reads {}", value(by, "a caption"), line)
	}
	instead := implied(value(otherwise, ""))
	if *otherwise.Text != "" {
		instead = value(otherwise, " (or, if absent, someone says "+quoted(*otherwise.Text)+")")
	}
	return fill("{} {}{}", w.anyOf(by).does("say"), line, instead)
}

func quotation(text maps.Slot, wanted string) Sentence {
	if *text.Text == "" {
		return shown(text, blank(wanted))
	}
	return value(text, quoted(*text.Text))
}

func (w *Writer) arrival(a *maps.Action) Sentence {
	slots := a.Slots()
	who := w.several(slots[0], slots[1], false)
	side := implied(fill(" for {}", value(slots[3], "the usual side")))
	if a.Side != "" {
		side = fill(" for {}", w.thing(slots[3]).Sentence)
	}
	return fill("{} in {}{}", who.does("arrive"), w.thing(slots[2]).Sentence, side)
}

func (w *Writer) scoring(side, points maps.Slot) Sentence {
	n := *points.Number
	return fill("{} {}", w.thing(side).does(either(n < 0, "lose", "score")), value(points, words.Count(max(n, -n), "point")))
}

// allIn returns all of whom a slot names, or those in a zone if another names one.
func (w *Writer) allIn(who, zone maps.Slot) subject {
	all := w.thing(who)
	where := implied(fill(", {},", value(zone, "anywhere")))
	if *zone.ID != "" {
		where = fill(either(all.plural, " in {}", ", if in {},"), w.thing(zone).Sentence)
	}
	all.Sentence = fill("{}{}", all.Sentence, where)
	return all
}
