package sentence

import (
	"strconv"

	"deadair/internal/words"
	"deadair/maps"
)

const dieFaces = 6

// Trigger puts a trigger as a whole sentence.
func (w *Writer) Trigger(t *maps.Trigger) Sentence {
	return stopped(fill("{}: {}", w.Occasion(t), w.Actions(t.Do)))
}

// Occasion says when a trigger fires, as in "When turn 4 begins".
func (w *Writer) Occasion(t *maps.Trigger) Sentence {
	switch {
	case t.AtTurnsEnd():
		return w.turnsEnd(t)
	case len(t.When) == 0:
		return literal("At the start")
	case len(t.When) == 1:
		return fill("When {}", w.condition(&t.When[0], happening))
	}
	return fill("When {}", w.Conditions(t.When))
}

func (w *Writer) turnsEnd(t *maps.Trigger) Sentence {
	var tests []Sentence
	if t.Chance == 0 {
		tests = w.clauses(t.When, holding)
	} else {
		tests = w.clausesBefore(t.When, roll(t))
	}
	often := value(maps.Slot{Key: "repeat", Flag: &t.Repeat}, either(t.Repeat, "every turn", "the first turn"))
	if len(tests) == 0 {
		return fill("At the end of {}", often)
	}
	return fill("At the end of {} when {}", often, series(tests, " and "))
}

// clausesBefore is [Writer.clauses] for conditions that one more clause follows.
func (w *Writer) clausesBefore(list []maps.Condition, last Sentence) []Sentence {
	all := w.clauses(list, holding)
	if len(list) == 1 && isCompound(&list[0]) {
		all[0] = fill("({})", all[0])
	}
	return append(all, last)
}

func roll(t *maps.Trigger) Sentence {
	face := value(maps.Slot{Key: "chance", Number: &t.Chance, Max: dieFaces}, strconv.Itoa(t.Chance))
	return fill(either(t.Chance < dieFaces, "a D6 shows {} or more", "a D6 shows {}"), face)
}

// Objective says what wins an objective and what that brings, but not its Text.
func (w *Writer) Objective(o *maps.Objective) Sentence {
	side := maps.Slot{Key: "side", ID: (*maps.ID)(&o.Side), Names: maps.ASide}
	reward := w.scoring(side, maps.Slot{Key: "points", Number: &o.Points, Min: -maps.MaxScore, Max: maps.MaxScore})
	if o.Points == 0 {
		reward = fill("{} this objective", w.thing(side).does("win"))
	}
	when := blank("a condition")
	if len(o.When) > 0 {
		when = w.Conditions(o.When)
	}
	s := fill(either(o.Ends, "{} when {}, and the game ends.", "{} when {}."), reward, when).Capitalised()
	if len(o.Shown) > 0 {
		return fill("{} It is a secret until {}.", s, w.Conditions(o.Shown))
	}
	return s
}

// Exit says when an exit is open, and what it needs.
func (w *Writer) Exit(x *maps.Exit) Sentence {
	tests := w.clauses(x.When, holding)
	for i := range x.Needs {
		item := w.thing(maps.Slot{Key: "needs", ID: &x.Needs[i], Names: maps.AnItem})
		tests = append(tests, item.undergone("brought to it", false))
	}
	way := literal(w.Name(AnExit, x.ID))
	if len(tests) == 0 {
		return fill("The way out by {} is always open.", way)
	}
	return fill("The way out by {} is open while {}.", way, series(tests, " and "))
}

// Spawn says where and when reinforcements arrive.
func (w *Writer) Spawn(s *maps.Spawn) Sentence {
	zones := make([]Sentence, len(s.Zones))
	for i := range s.Zones {
		zones[i] = w.thing(maps.Slot{Key: "zones", ID: &s.Zones[i], Names: maps.AZone}).Sentence
	}
	side := w.thing(maps.Slot{Key: "side", ID: (*maps.ID)(&s.Side), Names: maps.ASide})
	arrive := fill("More of {} arrive in {} every turn", side.Sentence, either(len(zones) == 0, blank("a zone"), series(zones, " or ")))
	if len(s.When) == 0 {
		return stopped(arrive)
	}
	return fill("{} while {}.", arrive, w.Conditions(s.When))
}

// stopped adds a full stop, unless a quotation has brought its own.
func stopped(s Sentence) Sentence {
	if words.EndsIn(s.String(), ".”", "!”", "?”", "…”") {
		return s
	}
	return fill("{}.", s)
}
