package kit

import (
	"fmt"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/chart"
	"deadair/render/paint/kit/internal/press"
)

// sheet is the episode in words, under a picture of its table.
func (k *kit) sheet() []press.Drawing {
	f := k.flow()
	f.Pour(1, k.masthead())
	c := column{width: f.Column(2), size: 9.5}
	for _, side := range k.Sides {
		c.heading(k.sideColour(side.ID), k.sideName(side.ID))
		c.say("Goal", side.Goal)
		c.say("Cast", k.castTerms(side))
		c.say("Start", k.deployment(side))
		for _, post := range side.Posts {
			c.say(k.profileName(post.Profile), k.post(post))
		}
	}
	k.setUp(&c)
	k.objectives(&c)
	k.searches(&c)
	k.spawns(&c)
	k.ending(&c)
	k.scores(&c)
	f.Pour(2, c.strips)
	return f.Pages
}

// masthead has the title and the synopsis beside the picture, and as much of a
// long synopsis as is left below it.
func (k *kit) masthead() []press.Strip {
	const side = 70
	const width = bodyWidth - side - 8
	facts := []string{k.words.Name, fmt.Sprintf("%s × %s table", k.Table.Width, k.Table.Depth), count(k.End.Turns, "turn") + " at most"}
	if k.Night {
		facts = append(facts, "night")
	}
	text := slices.Concat(
		press.Wrap(width, press.Left, press.Strong(8.5, press.Red).Say(strings.ToUpper(strings.Join(facts, "  ·  ")))), press.Gap(1),
		press.Fit(width, 36, press.Left, press.Strong(36, press.Black).Say(k.title())), press.Gap(3),
	)
	story := press.Type{Face: press.Italic, Size: 12, Colour: press.Black}.Say(k.Synopsis)
	var below []press.Strip
	if beside := press.Wrap(width, press.Left, story); press.Height(text)+press.Height(beside) <= side {
		text = append(text, beside...)
	} else {
		story.Size = 10
		below = slices.Concat(press.Gap(3), press.Wrap(bodyWidth, press.Left, story))
	}

	layout := k.Layout()
	layout.Night = false // darkness costs ink, and hides the table
	longest := max(k.Table.Width, k.Table.Depth).Inches()
	size := ink.V(k.Table.Width.Inches(), k.Table.Depth.Inches()).Mul(side / longest)
	top := press.Strip{Height: max(size.Y, press.Height(text)) + 2}
	top.Stack(ink.V(0, (top.Height-2-press.Height(text))/2), text)
	centre := ink.V(bodyWidth-side/2, top.Height/2-1)
	top.Picture(paint.Still(layout, nil, nil, 640/longest), centre, size.X)
	top.Rect(press.Stroke(press.Black, .5), ink.Rect{Lo: centre.Sub(size.Mul(.5)), Hi: centre.Add(size.Mul(.5))})
	return slices.Concat([]press.Strip{top}, below, []press.Strip{{Height: 4}})
}

// plan is the measured map, and the list of where everything goes.
func (k *kit) plan() []press.Drawing {
	f := k.flow()
	const tallest = 168
	plan := chart.New(k.Episode, ink.V(bodyWidth, tallest), k.sideColour)
	if k.IsMap() {
		f.Pour(1, slices.Concat(
			press.Fit(bodyWidth, 16, press.Left, press.Strong(24, press.Black).Say(k.title())),
			press.Wrap(bodyWidth, press.Left, press.Aside(10).Say(k.Synopsis)), press.Gap(2),
		))
	}
	f.Pour(1, slices.Concat(plan.Panels(), plan.Legend(k.sideName), press.Gap(3)))

	c := column{width: f.Column(2), size: 7.5}
	c.heading(press.Red, "Laying out the table")
	c.say("", fmt.Sprintf("The table is %s from west to east, and %s from north to south. (10,\u00a020) is 10\" from the west edge and 20\" from the north.", k.Table.Width, k.Table.Depth))
	if len(k.Zones)+len(k.Items) > 0 {
		rows := [][]string{{"Mark", "Place"}}
		for i, z := range k.Zones {
			rows = append(rows, []string{"Zone " + chart.Letter(i), k.extent(z)})
		}
		for _, it := range k.Items {
			rows = append(rows, []string{named(it.Name, it.ID), "at " + chart.Point(it.At)})
		}
		c.table(rows)
	}
	if len(k.Terrain) > 0 {
		c.strips = append(c.strips, press.Table(c.width, 7, plan.Places())...)
	}
	f.Pour(2, c.strips)
	return f.Pages
}

// named returns what to call something that may have no name.
func named(name string, id maps.ID) string {
	if strings.TrimSpace(name) == "" {
		return chart.Words(id)
	}
	return name
}
