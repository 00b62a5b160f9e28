package maps

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deadair/maps/internal/form"
)

func (b *Book) fields() []form.Field {
	return []form.Field{
		form.Table("cards", b.Cards.fields, "Changes to the decks, under rules that have cards.").Since(2),
		form.Tables("weapon", &b.Weapons, (*Weapon).fields, MaxDesigns, "Weapons of the episode's own.").Since(2),
		form.Tables("profile", &b.Profiles, (*Profile).fields, MaxDesigns, "Kinds of model of the episode's own.").Since(2),
	}
}

func (c *Cards) fields() []form.Field {
	return []form.Field{
		form.Some("with", &c.With, form.Word[ID](), "Cards, or sets of them, that are added to the usual decks."),
		form.Some("without", &c.Without, form.Word[ID](), "Cards that are taken out of their decks."),
		form.Maybe("hand", &c.Hand, form.Pointer(form.Whole[int](0, maxAmount)), "How many cards each side is dealt at the start."),
	}
}

func (p *Profile) fields() []form.Field {
	return slices.Concat([]form.Field{
		form.Need("id", &p.ID, form.Word[ProfileID](), "What the rest of the file calls it."),
		form.Need("like", &p.Like, form.Word[ProfileID](), "The profile that it starts from. If that is its own id, it takes that one's place."),
		form.Maybe("name", &p.Name, form.Text(maxName), "The name that players see."),
	}, p.Changes.fields("effects", "Effects or weapons that it lacks."), []form.Field{
		form.Some("weapons", &p.Weapons, form.Word[WeaponID](), "Weapons that it has as well."),
		form.Maybe("most", &p.Most, form.Whole[int](1, MaxModels), "How many a cast may have."),
		form.Maybe("figure", &p.Figure, form.Word[Style](), "Whom its picture shows."),
		form.Maybe("holding", &p.Looks, form.Word[WeaponID](), "What its picture holds."),
		form.Maybe("colours", &p.Colours, form.Inline((*Colours).fields), "The colours of its picture, in place of the figure's own."),
	})
}

func (w *Weapon) fields() []form.Field {
	return slices.Concat([]form.Field{
		form.Need("id", &w.ID, form.Word[WeaponID](), "What the rest of the file calls it."),
		form.Need("like", &w.Like, form.Word[WeaponID](), "The weapon that it starts from. If that is its own id, it takes that one's place."),
		form.Maybe("name", &w.Name, form.Text(maxName), "The name that players see."),
	}, w.Changes.fields("traits", "Traits that it lacks."), []form.Field{
		form.Maybe("looks", &w.Looks, form.Word[WeaponID](), "What it is drawn and heard as."),
	})
}

func (c *Changes) fields(traits, without string) []form.Field {
	split := func(s *Stat) (*string, *Amount) { return (*string)(&s.ID), &s.Amount }
	return []form.Field{
		form.Maybe("text", &c.Text, form.Text(MaxLine), "What players are told of it."),
		form.Maybe("cost", &c.Cost, form.Whole[Ratings](1, MaxCost), "What one costs."),
		form.Maybe("rare", &c.Rare, form.Bool(), "It comes into a game only where the episode names it."),
		form.Numbers("stats", &c.Stats, split, amount(), "The numbers that differ, in the ruleset's words."),
		form.Some(traits, &c.Traits, trait(), "The "+traits+" that it has as well, in the ruleset's words."),
		form.Some("without", &c.Without, form.Word[ID](), without),
	}
}

// maxAmount only keeps a number sane. A ruleset has the real limits.
const maxAmount = math.MaxInt32

var (
	dicePattern = regexp.MustCompile(`^(\d{1,9})d([1-9]\d{0,8})$`)
	rankPattern = regexp.MustCompile(`^(.+?)-?\(-?([1-9]\d{0,8})-?\)$`)
)

// amount is a whole number, or dice as in "3d8".
func amount() form.Type[Amount] {
	shapes := []form.Shape{{Type: "integer", Min: -maxAmount, Max: maxAmount}, {Type: "string"}}
	return form.Type[Amount]{
		Shape: form.Shape{Variants: func() []form.Shape { return shapes }},
		Read: func(r *form.Reader, n *form.Node) (a Amount) {
			if v, ok := n.Number(); ok && v == math.Trunc(v) && math.Abs(v) <= maxAmount {
				return Amount{Number: int(v)}
			}
			parts := dicePattern.FindStringSubmatch(form.Fold(n.Text()))
			if parts == nil {
				r.Expect(n, `a small whole number, or dice such as "3d8"`)
				return a
			}
			a.Number, _ = strconv.Atoi(parts[1]) // the pattern admits only digits
			a.Die, _ = strconv.Atoi(parts[2])
			return a
		},
		Write: func(a Amount) string {
			if a.Die == 0 {
				return a.String()
			}
			return strconv.Quote(a.String())
		},
	}
}

// trait is a word, and perhaps a rank in brackets.
func trait() form.Type[Trait] {
	word := form.Word[EffectID]()
	return form.Type[Trait]{
		Shape: word.Shape,
		Read: func(r *form.Reader, n *form.Node) Trait {
			parts := rankPattern.FindStringSubmatch(form.Fold(n.Text()))
			if parts == nil {
				return Trait{ID: word.Read(r, n)}
			}
			rank, _ := strconv.Atoi(parts[2]) // the pattern admits only digits
			return Trait{EffectID(parts[1]), rank}
		},
		Write: func(t Trait) string { return word.Write(EffectID(t.String())) },
	}
}

func (c *Colours) fields() (fields []form.Field) {
	colour := form.Type[Colour]{
		Shape: form.Shape{Type: "string"},
		Read: func(r *form.Reader, n *form.Node) (c Colour) {
			if c.UnmarshalText([]byte(n.Text())) != nil {
				r.Expect(n, `a colour such as "#c8362c"`)
			}
			return c
		},
		Write: func(c Colour) string { return strconv.Quote(c.String()) },
	}
	for _, part := range c.Parts() {
		fields = append(fields, form.Maybe(strings.ToLower(part.Name), part.Colour, colour, fmt.Sprintf(`%s, as in "#c8362c".`, part.Help)))
	}
	return fields
}
