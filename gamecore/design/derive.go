package design

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/lookup"
	"deadair/maps"
)

// With returns a ruleset's book as an episode changes it, and all that is wrong with the changes.
// Each that is wrong is left out, so that the book can always be shown.
func (b *Book) With(own *maps.Book) (*Book, []maps.Problem) {
	w := writer{Book: Book{slices.Clone(b.Profiles), slices.Clone(b.Weapons), b.Decks}}
	for i := range own.Weapons {
		w.key = fmt.Sprintf("weapon[%d]", i)
		w.addWeapon(&own.Weapons[i])
	}
	for i := range own.Profiles {
		w.key = fmt.Sprintf("profile[%d]", i)
		w.addProfile(&own.Profiles[i])
	}
	w.key = "cards"
	w.changeDecks(&own.Cards)
	return &w.Book, w.problems
}

// writer adds an episode's designs to a book.
type writer struct {
	Book
	// key is the path in the file of what is being added.
	key      string
	problems []maps.Problem
}

func (w *writer) fail(key, format string, args ...any) {
	w.problems = append(w.problems, maps.Problem{Key: w.key + "." + key, Cause: fmt.Sprintf(format, args...)})
}

// advise guesses what a word was meant to be, from the ids of a list.
func advise[T any, ID ~string](word ID, list []T, id func(T) ID) string {
	known := make([]string, len(list))
	for i, v := range list {
		known[i] = string(id(v))
	}
	return maps.Advise(string(word), known)
}

func idOf(d *Design) maps.ID { return d.ID }

// start adds to a list a copy of the design that a new one is like, and returns it. It returns nil if it cannot.
func (w *writer) start(list *[]*Design, noun maps.Noun, id, likeID maps.ID, name string) *Design {
	like := withID(*list, likeID)
	taken := indexOf(*list, id)
	switch {
	case like == nil:
		w.fail("like", "no %s of these rules, or earlier in the file, is called %q%s", noun, likeID, advise(likeID, *list, idOf))
		return nil
	case taken >= 0 && (*list)[taken].Like != nil:
		return nil // the episode's own checks report an id that is used twice
	case taken >= 0 && id != likeID:
		w.fail("id", "these rules have a %s called %q already: choose another id, or write like = %[2]q to change that one", noun, id)
		return nil
	}
	d := *like
	d.ID = id
	d.Like = like
	d.Stats = slices.Clone(like.Stats)
	d.Traits = slices.Clone(like.Traits)
	d.Weapons = slices.Clone(like.Weapons)
	if taken >= 0 {
		d.Name = cmp.Or(name, like.Name)
		(*list)[taken] = &d
	} else {
		d.Name = cmp.Or(name, id.InWords())
		*list = append(*list, &d)
	}
	return &d
}

func (w *writer) addWeapon(own *maps.Weapon) {
	d := w.start(&w.Weapons, maps.AWeapon, maps.ID(own.ID), maps.ID(own.Like), own.Name)
	if d == nil {
		return
	}
	w.change(d, &own.Changes, "traits", "looks")
	if len(own.Stats)+len(own.Traits)+len(own.Without) > 0 {
		d.Text = strings.TrimSpace(own.Text + " " + d.summary())
	}
}

func (w *writer) addProfile(own *maps.Profile) {
	d := w.start(&w.Profiles, maps.AProfile, maps.ID(own.ID), maps.ID(own.Like), own.Name)
	if d == nil {
		return
	}
	if own.ID != own.Like {
		d.Text = "This episode's own kind of " + strings.TrimPrefix(d.Like.Name, "The ") + "."
	}
	w.change(d, &own.Changes, "effects", "holding")
	w.arm(d, own.Weapons)
	if own.Looks == "" {
		w.showWeapon(d)
	}
	d.Most = cmp.Or(own.Most, d.Most)
	w.dress(d, own)
}

// change makes the changes that profiles and weapons share. It is told their keys for traits and for looks.
func (w *writer) change(d *Design, c *maps.Changes, traitsKey, looksKey string) {
	d.Text = cmp.Or(c.Text, d.Text)
	if c.Rare && !d.IsNew() && !d.Rare {
		w.fail("rare", "%s takes the place of one that the rules use, so it cannot be rare", d.Name)
	} else {
		d.Rare = d.Rare || c.Rare
	}
	if d.Priced {
		d.Cost = cmp.Or(c.Cost, d.Cost)
	}
	for i, id := range c.Without {
		w.drop(d, fmt.Sprintf("without[%d]", i), id)
	}
	for i, t := range c.Traits {
		w.gain(d, fmt.Sprintf("%s[%d]", traitsKey, i), strings.TrimSuffix(traitsKey, "s"), t)
	}
	for _, s := range c.Stats {
		w.setStat(d, s)
	}
	if c.Looks != "" && LookOf(c.Looks) == nil {
		w.fail(looksKey, "there is no picture of a %q%s", c.Looks, advise(c.Looks, Looks(), func(l Look) maps.WeaponID { return l.ID }))
	} else {
		d.Looks = cmp.Or(c.Looks, d.Looks)
	}
}

func (w *writer) setStat(d *Design, s maps.Stat) {
	key := "stats." + string(s.ID)
	stat := d.Stat(s.ID)
	if stat == nil {
		w.fail(key, "%s has no stat %q%s", d.Name, s.ID, advise(s.ID, d.Stats, func(s Stat) maps.StatID { return s.ID }))
		return
	}
	sized := slices.Contains(stat.Dice, s.Die) || s.Die == 0 && stat.Dice == nil
	if !sized || s.Number < stat.Min || s.Number > stat.Max {
		w.fail(key, "%s must be %s, not %v", s.ID, stat.Range(), s.Amount)
		return
	}
	stat.Value = s.Amount
}

// Range words the values that a stat can have.
func (s *StatTerms) Range() string {
	if s.Dice == nil {
		return fmt.Sprintf("from %d to %d", s.Min, s.Max)
	}
	return fmt.Sprintf(`dice, from "%dd%d" to "%dd%d" in even sizes`, s.Min, s.Dice[0], s.Max, s.Dice[len(s.Dice)-1])
}

func (w *writer) dress(d *Design, own *maps.Profile) {
	if own.Figure != "" && lookup.First(Figures(), func(f Figure) bool { return f.ID == own.Figure }) == nil {
		w.fail("figure", "there is no figure %q%s", own.Figure, advise(own.Figure, Figures(), func(f Figure) maps.Style { return f.ID }))
	} else {
		d.Figure = cmp.Or(own.Figure, d.Figure)
	}
	chosen := own.Colours.Parts()
	for i, part := range d.Colours.Parts() {
		*part.Colour = cmp.Or(*chosen[i].Colour, *part.Colour)
	}
}

// summary words a weapon's numbers and traits.
func (d *Design) summary() string {
	var stats, sentences []string
	for _, s := range d.Stats {
		if s.Value.Number != 0 {
			stats = append(stats, s.Name+" "+s.Value.String())
		}
	}
	if stats != nil {
		sentences = append(sentences, strings.Join(stats, ", ")+".")
	}
	for _, t := range d.Traits {
		if offer := d.Offer(t.ID); offer != nil {
			sentences = append(sentences, offer.Help)
		}
	}
	return strings.Join(sentences, " ")
}
