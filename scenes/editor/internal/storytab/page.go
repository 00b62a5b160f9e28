package storytab

import (
	"fmt"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// page shows all of one entry, to be changed.
func (b *builder) page(en entry) {
	b.pageBar(en)
	b.scrolling(&b.scroll, func(ui.Rect) {
		switch en.noun {
		case maps.ATrigger:
			b.trigger(en)
		case maps.AnObjective:
			b.objective(en)
		default:
			b.gate(en)
		}
		b.Heading("In a sentence")
		s := en.sentence(b.Names, b.Episode)
		b.Paragraph(s.String(), ui.Style{Font: ui.Italic, Size: 14, Colour: ui.Plain(0).Colour})
		if !isUnset(s) {
			b.Warn(b.problems()[en]...)
		}
		b.followers(en)
	})
}

// pageBar leads back to the list and to the entries on either side, and has what can be done to this one.
func (b *builder) pageBar(en entry) {
	f := b.Frame
	r := b.Line()
	n := count(b.Episode, en.noun)
	if f.Button(r.CutLeft(84), ui.Button{Label: "‹ The list", Size: 13}) {
		b.closePage()
	}
	if !en.isOwn() {
		f.Text(r.Inset(10, 0), en.title(b.Names), ui.Strong(15))
		return
	}
	b.moreMenu(r.CutRight(moreWidth), "More", func() []command { return b.entryCommands(en) })
	r = r.Centred(170, r.H)
	step := func(r ui.Rect, label, help string, to int) {
		if f.Button(r, ui.Button{Label: label, Help: help, Refusal: form.RefuseIf(to < 0 || to >= n, "There are no more.")}) {
			b.turnTo(entry{en.noun, to})
		}
	}
	step(r.CutLeft(form.RowHeight), "‹", "The one before.", en.index-1)
	step(r.CutRight(form.RowHeight), "›", "The one after.", en.index+1)
	f.Text(r, fmt.Sprintf("%d of %d", en.index+1, n), ui.Quiet(13).To(ui.Middle))
}

func (b *builder) closePage() {
	if b.open.isSet() {
		b.lists[b.section].reveal = b.open.entry
	}
	b.open = bookmark{}
}

func (b *builder) trigger(en entry) {
	at := element(triggerList, en.index)
	t := at(b.Episode)
	b.TextField(ui.Field{Name: "Name", Hint: en.title(b.Names)}, "It is for you. Players never see it.", t.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		draft.FollowName(e, en.noun, at(e).ID, text)
	})
	b.Heading("When")
	b.conditions(conditionList{name: "When", at: en.when, none: "With no condition, it fires as soon as it can."})
	b.Heading("Then")
	b.actions(form.Compose(at, func(t *maps.Trigger) *[]maps.Action { return &t.Do }))
	b.Heading("How often")
	b.Checkbox(ui.Button{Label: "Every turn", Help: "It is judged as each turn ends, and may fire every time. Otherwise it fires once."},
		form.Compose(at, func(t *maps.Trigger) *bool { return &t.Repeat }))
	form.Pick(b.Form, "Chance", "With a die to roll, it is judged as each turn ends.", form.Compose(at, func(t *maps.Trigger) *int { return &t.Chance }), chances(t.Chance))
	order := ui.Number{Name: "Place in the list", Help: "Triggers that are due together fire in the order of the list.", Min: 1, Max: float64(len(b.Episode.Triggers)), Whole: true}
	b.Warn(b.Frame.Number(b.Row(order.Name, order.Help), float64(en.index+1), order, func(place float64) { b.moveEntry(en, int(place)-1) }))
}

// chances lists what a D6 can be asked to show. A roll that cannot fail is listed only if a file has it.
func chances(now int) []form.Option[int] {
	const faces = 6
	options := []form.Option[int]{form.NewOption(0, "Certain", "")}
	for least := 1; least <= faces; least++ {
		if least > 1 || now == 1 {
			options = append(options, form.NewOption(least, fmt.Sprintf("%d+ on a D6", least), fmt.Sprintf("%d in %d, each turn.", faces+1-least, faces)))
		}
	}
	return options
}

func (b *builder) objective(en entry) {
	at := element(objectiveList, en.index)
	o := at(b.Episode)
	b.Frame.Text(b.Column.CutTop(22), "What the player is told", ui.Quiet(14))
	b.lineOfText(ui.Field{Name: "What the player is told", Hint: "Such as: Get the clerk out"}, o.Text, func(e *maps.Episode, text string) {
		draft.SetObjectiveText(e, en.index, text)
	})
	sides := form.FromThings[maps.SideID](b.Names.Things(maps.ASide))
	form.Pick(b.Form, "For", "The side that can win it.", form.Compose(at, func(o *maps.Objective) *maps.SideID { return &o.Side }), sides)
	points := ui.Number{Name: "Points", Help: "The victory points that it scores.", Min: -maps.MaxScore, Max: maps.MaxScore, Whole: true}
	b.Warn(b.Frame.Number(b.Row(points.Name, points.Help), float64(o.Points), points, func(v float64) {
		b.Edit(form.ChangeLabel(points.Name), func(e *maps.Episode) {
			b.keepVerdict(e)
			at(e).Points = int(v)
		})
	}))
	b.Checkbox(ui.Button{Label: "Winning it ends the game"}, form.Compose(at, func(o *maps.Objective) *bool { return &o.Ends }))
	b.IDField("Id", "Id", en.noun, form.Compose(at, func(o *maps.Objective) *maps.ID { return &o.ID }))
	b.Heading("Won when")
	b.conditions(conditionList{name: "When", at: en.when, none: "It needs a condition."})
	b.Heading("Secret until")
	shown := form.Compose(at, func(o *maps.Objective) *[]maps.Condition { return &o.Shown })
	b.conditions(conditionList{name: "Secret", at: shown, none: "With no condition, players see it from the start."})
}

func (b *builder) gate(en entry) {
	heading, none := "Open only while", "With no condition, it is always open."
	if en.noun == sentence.ASpawn {
		heading, none = "They arrive only while", "With no condition, they arrive every turn."
	}
	b.Heading(heading)
	b.conditions(conditionList{name: "When", at: en.when, none: none})
}
