package sentence

import (
	"deadair/internal/words"
	"deadair/maps"
)

// mood is how a condition is put.
type mood int

const (
	holding   mood = iota // "a survivor is in the yard"
	denied                // "no survivor is in the yard"
	happening             // "a survivor enters the yard"
)

// Condition puts a condition as a clause, such as `a survivor is within 2" of the clerk`.
func (w *Writer) Condition(c *maps.Condition) Sentence { return w.condition(c, holding) }

// Conditions puts some that must all hold as one clause. It is empty if there are none.
func (w *Writer) Conditions(list []maps.Condition) Sentence {
	return series(w.clauses(list, holding), " and ")
}

// clauses brackets those of several conditions that have clauses of their own.
func (w *Writer) clauses(list []maps.Condition, m mood) []Sentence {
	all := make([]Sentence, len(list))
	for i := range list {
		all[i] = w.condition(&list[i], m)
		if len(list) > 1 && isCompound(&list[i]) {
			all[i] = fill("({})", all[i])
		}
	}
	return all
}

func isCompound(c *maps.Condition) bool {
	return len(c.Parts) > 1 || len(c.Parts) == 1 && isCompound(&c.Parts[0])
}

func (w *Writer) condition(c *maps.Condition, m mood) Sentence {
	slots := c.Slots()
	switch c.Kind {
	case maps.IfNot, maps.IfAny, maps.IfAll:
		return w.compound(c, m)
	case maps.IfTurn:
		patterns := [...]string{holding: "it is turn {} or later", denied: "it is before turn {}", happening: "turn {} begins"}
		return fill(patterns[m], number(slots[0]))
	case maps.IfIn, maps.IfNear, maps.IfSees, maps.IfLost, maps.IfWounded, maps.IfEscaped:
		return w.ofModels(c, m)
	case maps.IfHolds:
		holder := w.oneOrNone(slots[0], m == denied)
		return fill("{} {}", either(m == happening, holder.does("get"), holder.does("carry")), w.thing(slots[1]).Sentence)
	}
	if len(slots) == 0 {
		return blank("a condition")
	}
	return w.ofThing(c, m)
}

// compound denies "any" by denying all its parts, and "all" by denying any.
func (w *Writer) compound(c *maps.Condition, m mood) Sentence {
	switch {
	case len(c.Parts) == 0:
		return shown(c.Slots()[0], blank("a condition"))
	case c.Kind == maps.IfNot:
		return w.condition(&c.Parts[0], either(m == denied, holding, denied))
	}
	and := (c.Kind == maps.IfAll) != (m == denied)
	return series(w.clauses(c.Parts, either(m == denied, denied, holding)), either(and, " and ", " or "))
}

// ofModels puts a condition that counts models.
func (w *Writer) ofModels(c *maps.Condition, m mood) Sentence {
	slots := c.Slots()
	who := w.several(slots[0], slotOf(slots, &c.Number), m == denied)
	now := m == happening
	switch c.Kind {
	case maps.IfIn:
		return fill("{} {}", either(now && c.Number == 1, who.does("enter"), fill("{} in", who.is())), w.thing(slots[1]).Sentence)
	case maps.IfNear:
		within := value(slotOf(slots, &c.Within), inches(c.Within))
		return fill("{} within {} of {}", either(now, who.does("come"), who.is()), within, w.anyOf(slots[1]).Sentence)
	case maps.IfSees:
		within := slotOf(slots, &c.Within)
		reach := either(c.Within == 0, implied(fill(" at {}", value(within, "any distance"))), fill(" within {}", value(within, inches(c.Within))))
		return fill("{} {}{}", who.does("see"), w.anyOf(slots[1]).Sentence, reach)
	case maps.IfLost:
		return fill("{} lost", who.is())
	case maps.IfWounded:
		return who.undergone("hurt", now)
	}
	return either(now, who.does("escape"), fill("{} escaped", who.has()))
}

// ofThing puts a condition about the thing in its first slot.
func (w *Writer) ofThing(c *maps.Condition, m mood) Sentence {
	slots := c.Slots()
	it := w.thing(slots[0]).denying(m == denied)
	now := m == happening
	switch c.Kind {
	case maps.IfItemIn:
		return fill("{} in {}", it.is(), w.thing(slots[1]).Sentence)
	case maps.IfUsed:
		return it.undergone("worked", now)
	case maps.IfSearched:
		return it.undergone("searched", now)
	case maps.IfBroken:
		return it.undergone("broken", now)
	case maps.IfWon:
		return fill("the objective {}", it.undergone("won", now))
	case maps.IfFired:
		if c.Number == 0 {
			return fill("{} happened{}", it.has(), implied(fill(", {} or more turns ago", number(slots[1]))))
		}
		turns := subject{Sentence: value(slots[1], words.Count(c.Number, "turn")), plural: c.Number != 1, denied: m == denied}
		return fill("{} passed since {}", turns.has(), it.Sentence)
	}
	patterns := [...]string{holding: "{} is {} or more", denied: "{} is less than {}", happening: "{} reaches {}"}
	return fill(patterns[m], it.Sentence, number(slots[1]))
}

// undergone says that something has been done to the subject, or is being done now.
func (s subject) undergone(participle string, now bool) Sentence {
	return fill("{} "+participle, either(now, s.is(), fill("{} been", s.has())))
}
