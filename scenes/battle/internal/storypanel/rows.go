package storypanel

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/maps"
	"deadair/scenes/internal/gameui"
)

// Row is one entry of the list.
type Row struct {
	Kind       Kind
	Text, Help string
	// Ticked is set for a beat that has happened, and for a condition that holds.
	Ticked bool

	// height is zero until the row is first shown.
	height float64
}

// Kind is what a row is about.
type Kind uint8

// The kinds of row.
const (
	Heading   Kind = iota
	Beat           // a trigger or an objective
	Condition      // one of those of the beat above
	Remark
)

// Update reads a game's story as it stands.
func (p *Panel) Update(g *gamecore.Game) {
	story := g.Guide().Story()
	p.rows = nil
	if g.Board().Turn == 0 {
		p.add(Row{Kind: Remark, Text: "Nothing is judged until turn 1."})
	}
	p.addHeading("Triggers", "fired", story.Triggers)
	for i, beat := range story.Triggers {
		p.addTrigger(&p.episode.Triggers[i], beat)
	}
	p.addHeading("Objectives", "met", story.Objectives)
	known := new(recap.Standing).Objectives(p.episode, g.Events())
	for i, beat := range story.Objectives {
		o := &p.episode.Objectives[i]
		p.addObjective(o, beat)
		if !slices.ContainsFunc(known, func(k recap.Objective) bool { return k.ID == o.ID }) {
			p.add(Row{Kind: Remark, Text: "A secret until " + p.writer.Conditions(o.Shown).String() + "."})
		}
	}
	if len(story.Counters) > 0 {
		p.add(Row{Kind: Heading, Text: "Counters"})
	}
	for _, c := range story.Counters {
		p.add(Row{Kind: Remark, Text: fmt.Sprintf("%s: %d", c.ID.InWords(), c.Value)})
	}
}

func (p *Panel) add(row Row) { p.rows = append(p.rows, row) }

func (p *Panel) addHeading(title, verb string, beats []gamecore.Beat) {
	happened := 0
	for _, beat := range beats {
		happened += min(beat.Times, 1)
	}
	if len(beats) > 0 {
		p.add(Row{Kind: Heading, Text: fmt.Sprintf("%s: %d of %d %s", title, happened, len(beats), verb)})
	}
}

func (p *Panel) addTrigger(t *maps.Trigger, beat gamecore.Beat) {
	p.add(Row{Kind: Beat, Text: cmp.Or(t.Name, t.ID.InWords()), Help: p.writer.Trigger(t).String(), Ticked: beat.Times > 0})
	switch {
	case beat.Times == 1:
		p.add(Row{Kind: Remark, Text: fmt.Sprintf("Fired on turn %d.", beat.Turn)})
	case beat.Times > 1:
		p.add(Row{Kind: Remark, Text: fmt.Sprintf("Fired %d times, first on turn %d.", beat.Times, beat.Turn)})
	}
	if beat.Times > 0 && !t.Repeat {
		return
	}
	p.addConditions(t.When, beat.When)
	switch {
	case t.Chance > 0:
		p.add(Row{Kind: Remark, Text: fmt.Sprintf("Needs %d+ on a D6 as a turn ends.", t.Chance)})
	case t.Repeat:
		p.add(Row{Kind: Remark, Text: "Judged as each turn ends."})
	}
}

func (p *Panel) addObjective(o *maps.Objective, beat gamecore.Beat) {
	p.add(Row{Kind: Beat, Text: cmp.Or(o.Text, o.ID.InWords()), Help: p.writer.Objective(o).String(), Ticked: beat.Times > 0})
	if beat.Times > 0 {
		p.add(Row{Kind: Remark, Text: fmt.Sprintf("Met on turn %d.", beat.Turn)})
		return
	}
	p.addConditions(o.When, beat.When)
}

func (p *Panel) addConditions(list []maps.Condition, progress []gamecore.Progress) {
	for i := range list {
		text := p.writer.Condition(&list[i]).Capitalised().String()
		if fraction := gameui.Fraction(progress[i]); fraction != "" && !progress[i].Holds() {
			text += " (" + fraction + ")"
		}
		p.add(Row{Kind: Condition, Text: text, Ticked: progress[i].Holds()})
	}
}
