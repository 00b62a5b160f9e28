package episodetab

import (
	"fmt"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// options offers the weapons, effects and other options of a model's profile, as the cast builder does.
func (b *builder) options(at form.Lens[maps.Member]) {
	member := *at(b.Episode)
	take := func(e *maps.Episode, m maps.Member) {
		m.ID, m.Name, m.Count = at(e).ID, at(e).Name, at(e).Count
		*at(e) = m
	}
	member.Count = 1
	for _, group := range b.Rules.Casting().Choices(member) {
		b.optionGroup(&group, take)
	}
}

// optionGroup has a row for each option that is taken, and one to take another.
func (b *builder) optionGroup(group *gamecore.ChoiceGroup, take func(*maps.Episode, maps.Member)) {
	label := group.Title
	var left []form.Option[int]
	for i, choice := range group.Choices {
		if choice.Taken < choice.Most {
			left = append(left, form.NewOption(i, choice.Text, choice.Detail))
		}
		if choice.Taken == 0 {
			continue
		}
		r := b.Row(label, group.Terms)
		label = ""
		if b.RemoveButton(r.CutRight(form.RowHeight), ui.Button{Label: "Drop " + choice.Text}) {
			b.Edit(form.ChangeLabel(group.Title), func(e *maps.Episode) { take(e, choice.Fewer) })
		}
		name := choice.Text
		if choice.Taken > 1 {
			name += fmt.Sprint(" × ", choice.Taken)
		}
		b.Frame.Tip(r, choice.Detail)
		b.Frame.Text(r.Inset(10, 0), name, ui.Plain(14))
	}
	if len(left) > 0 {
		button := ui.Button{Label: group.Title, Help: group.Terms, Detail: "Add…"}
		form.Dropdown(b.Form, b.Row(label, group.Terms), button, -1, left, func(e *maps.Episode, i int) { take(e, group.Choices[i].More) })
	}
	b.Warn(group.Problems...)
}
