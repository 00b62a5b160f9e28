package orders

import (
	"cmp"
	"slices"

	"deadair/gamecore"
)

// Choice is one way to act: an option, and any answer that is to follow it.
type Choice struct {
	Option  gamecore.Option
	Sequel  *gamecore.Answer
	Preview *gamecore.Preview
	// then is the sequel's label, if it is an order of its own.
	then    string
	purpose purpose
}

// harms reports whether a choice could hurt the enemy.
func (c Choice) harms() bool {
	return slices.ContainsFunc(c.Preview.Odds, func(odds gamecore.Chance) bool { return odds.Worth > 0 })
}

// byMerit puts attacks before all else, and the best first.
func byMerit(a, b Choice) int {
	const noise = 1e-9
	switch gain := a.Preview.Worth() - b.Preview.Worth(); {
	case a.harms() && !b.harms():
		return -1
	case b.harms() && !a.harms():
		return 1
	case gain > noise:
		return -1
	case gain < -noise:
		return 1
	}
	return 0
}

// Row is the choices that differ only in their tweaks, the best first.
type Row struct {
	Name    string
	Choices []Choice
	picked  int
}

// Choice returns the one that is picked.
func (r *Row) Choice() Choice { return r.Choices[r.picked] }

// Tweaks lists those that some of the row's choices have, and others lack.
func (r *Row) Tweaks() (tweaks []string) {
	for _, c := range r.Choices {
		for _, tweak := range c.Preview.Attack.Tweaks {
			lacks := func(other Choice) bool { return !other.has(tweak) }
			if !slices.Contains(tweaks, tweak) && slices.ContainsFunc(r.Choices, lacks) {
				tweaks = append(tweaks, tweak)
			}
		}
	}
	slices.Sort(tweaks) // so that they lie in the same places, whatever the odds
	return tweaks
}

func (c Choice) has(tweak string) bool { return slices.Contains(c.Preview.Attack.Tweaks, tweak) }

// Toggle picks the choice that turns a tweak on or off, and changes least else.
func (r *Row) Toggle(tweak string) {
	was := r.Choice()
	tweaks := r.Tweaks()
	fewest := len(tweaks) + 1
	for i, c := range r.Choices {
		changes := 0
		for _, t := range tweaks {
			if c.has(t) != was.has(t) {
				changes++
			}
		}
		if c.has(tweak) != was.has(tweak) && changes < fewest {
			r.picked = i
			fewest = changes
		}
	}
}

// Menu is all that can be done to one model, door or item. It opens on the best by the odds.
type Menu struct {
	Title string
	Rows  []Row
	// Refused are the orders that cannot be given, one for each cause.
	Refused []gamecore.Option
	picked  int
}

// Menu ranks some options that are done to the same thing, and some choices of more than one order. Attacks
// go by their odds, and the rest by what the click most likely means.
func (j Judge) Menu(title string, options []gamecore.Option, longer ...Choice) *Menu {
	m := &Menu{Title: title}
	var choices []Choice
	for _, o := range options {
		if o.Refusal == "" {
			choices = append(choices, j.choicesOf(o)...)
		} else if !slices.ContainsFunc(m.Refused, func(other gamecore.Option) bool { return other.Refusal == o.Refusal }) {
			m.Refused = append(m.Refused, o)
		}
	}
	choices = append(choices, longer...)
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Or(byMerit(a, b), cmp.Compare(a.purpose, b.purpose)) })
	for _, c := range choices {
		name := c.Name()
		i := slices.IndexFunc(m.Rows, func(r Row) bool { return r.Name == name })
		if i < 0 {
			i = len(m.Rows)
			m.Rows = append(m.Rows, Row{Name: name})
		}
		m.Rows[i].Choices = append(m.Rows[i].Choices, c)
	}
	return m
}

func (j Judge) choicesOf(o gamecore.Option) (choices []Choice) {
	p := j.Preview(o.Answer)
	for i := range p.Sequels {
		choices = append(choices, Choice{Option: o, Sequel: &p.Sequels[i].Answer, Preview: &p.Sequels[i].Preview})
	}
	if len(choices) == 0 {
		return []Choice{{Option: o, Preview: p}}
	}
	return choices
}

// Name names a choice, leaving out its tweaks.
func (c Choice) Name() string {
	if c.then != "" {
		return c.Option.Label + ", then " + c.then
	}
	if c.Sequel != nil {
		return c.Option.Label + ": " + c.Preview.Attack.Weapon
	}
	return cmp.Or(c.Preview.Attack.Weapon, c.Option.Label)
}

// Choice returns the one that is picked, or false if every order is refused.
func (m *Menu) Choice() (Choice, bool) {
	if len(m.Rows) == 0 {
		return Choice{}, false
	}
	return m.Rows[m.picked].Choice(), true
}

// HasAlternatives reports whether there is more than one choice.
func (m *Menu) HasAlternatives() bool {
	return len(m.Rows) > 1 || len(m.Rows) == 1 && len(m.Rows[0].Choices) > 1
}

// StepRow picks the next row, or with -1 the one before.
func (m *Menu) StepRow(by int) { m.picked = wrap(m.picked+by, len(m.Rows)) }

// StepTweaks picks the next of the picked row's choices, or with -1 the one before.
func (m *Menu) StepTweaks(by int) {
	row := &m.Rows[m.picked]
	row.picked = wrap(row.picked+by, len(row.Choices))
}

func wrap(i, n int) int { return (i + n) % n }
