package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/chart"
	"deadair/render/paint/kit/internal/pdf"
)

// story is the objectives and the triggers as special rules, with boxes to keep track of them.
func (k *kit) story() []pdf.Drawing {
	f := k.flow()
	if len(k.Objectives) > 0 {
		c := column{width: f.Column(2), size: 10}
		k.objectives(&c)
		f.Add(1, slices.Concat(pdf.Heading(bodyWidth, 15, pdf.Black, "Objectives"),
			note("Each is won once, as soon as all that it asks for is so. Tick its box: its points are never lost.")))
		f.Skip(2)
		f.Add(2, c.strips)
		f.Skip(4)
	}
	if len(k.Triggers) > 0 {
		c := column{width: f.Column(2), size: 10}
		k.triggers(&c)
		k.tracks(&c)
		f.Need(50)
		f.Add(1, slices.Concat(pdf.Heading(bodyWidth, 15, pdf.Black, "What happens"), note(sentences(
			"Go down the list whenever a model has acted, and as each turn begins and ends. A rule with a box happens only once: write the turn in it.",
			"To keep the surprises, give this page to one player, who reads each rule out as it happens.", k.storyRulings(),
		))))
		f.Skip(3)
		f.Add(2, c.strips)
	}
	return f.Pages
}

func (k *kit) objectives(c *column) {
	for _, side := range k.Sides {
		if !slices.ContainsFunc(k.Objectives, func(o maps.Objective) bool { return o.Side == side.ID }) {
			continue
		}
		first := len(c.strips)
		c.banner(k.sideColour(side.ID), k.sideName(side.ID))
		for i, o := range k.Objectives {
			switch tick := box(pdf.Stroke(pdf.Black, .3)); {
			case o.Side != side.ID:
			case isSecret(o):
				c.entry(tick, secretName(k.Objectives, i), k.opening(o))
			default:
				c.entry(tick, named(o.Text, o.ID), k.plainly(k.writer.Objective(&o)))
			}
		}
		pdf.Together(c.strips[first+1:])
	}
}

func (k *kit) triggers(c *column) {
	names := k.writer.Things(maps.ATrigger)
	for i := range k.Triggers {
		t := &k.Triggers[i]
		mark := box(pdf.Stroke(pdf.Black, .3))
		if t.Repeat {
			mark = box(pdf.Pen{Fill: pdf.Cream})
			mark.Text(ink.Vec{}, pdf.Centre, pdf.Strong(11, pdf.Grey).Span("∞"))
		}
		c.entry(mark, names[i].Name, k.rule(t))
	}
}

// rule is a trigger in one sentence, or if it does several things, with a line for each.
func (k *kit) rule(t *maps.Trigger) string {
	const mostInASentence = 2
	if len(t.Do) <= mostInASentence {
		return k.plainly(k.writer.Trigger(t))
	}
	lines := []string{k.plainly(k.writer.Occasion(t)) + ":"}
	for i := range t.Do {
		lines = append(lines, "•\u00a0"+stopped(k.plainly(k.writer.Action(&t.Do[i]).Capitalised())))
	}
	return strings.Join(lines, "\n")
}

// tracks has boxes to mark the turn on, and each counter as far as any condition asks.
func (k *kit) tracks(c *column) {
	const mostBoxes, usual = 42, 6
	c.heading(pdf.Black, "Keeping count")
	c.paragraph("Turn", "Cross off each as it begins.")
	c.track(1, min(k.End.Turns, mostBoxes))
	asked := map[maps.ID]int{}
	k.EachCondition(func(_ string, condition *maps.Condition) {
		if condition.Kind == maps.IfCounter {
			asked[condition.Thing] = max(asked[condition.Thing], condition.Number)
		}
	})
	for _, counter := range k.writer.Things(maps.ACounter) {
		c.paragraph(counter.Name, "The count starts at 0.")
		c.track(0, min(cmp.Or(asked[counter.ID], usual), mostBoxes-1))
	}
}

// storyRulings is what these rules make of the story's actions, if it has any that they bear on.
func (k *kit) storyRulings() string {
	for _, a := range k.Actions() {
		if a.Kind == maps.DoBlast {
			return k.ruling("episode-story")
		}
	}
	return ""
}

// plainly writes out a sentence, and says where on the map each zone and piece is that it names.
func (k *kit) plainly(s sentence.Sentence) string {
	var text strings.Builder
	for _, part := range s {
		if part.Implied {
			continue
		}
		text.WriteString(part.Text)
		switch slot := part.Slot; {
		case slot == nil || slot.ID == nil || *slot.ID == "":
		case slot.Names == maps.AZone:
			fmt.Fprintf(&text, " (zone\u00a0%s)", chart.Letter(k.zoneIndex(*slot.ID)))
		case slot.Names == maps.ATerrain:
			fmt.Fprintf(&text, " at %s", chart.Point(physics.Polygon(k.Piece(*slot.ID).Points).Centre()))
		}
	}
	return text.String()
}
