package episodetab

import (
	"strconv"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

func (b *builder) sides() {
	if b.review.lineup == nil {
		b.Note("This table does not have its sides yet. An objective, under Basics, sets up everything at once.")
		if b.AddButton("Add the sides", "Gives each side a ready cast and somewhere to start.", "") {
			b.write("adding the sides", objectives.Writer.AddSides)
		}
		return
	}
	b.players()
	b.opponent()
	names := make([]ui.Button, len(b.Episode.Sides))
	for i, side := range b.Episode.Sides {
		names[i] = ui.Button{Label: b.sideName(side.ID)}
	}
	const fitInARow = 3
	b.side = min(b.side, len(names)-1)
	if len(names) <= fitInARow {
		b.side = b.Frame.Choice(b.Line(), b.side, names...)
	} else {
		b.side = b.Frame.Dropdown(b.Line(), ui.Button{Label: "Side"}, b.side, names...)
	}
	i := b.side
	side := form.Lens[maps.Side](func(e *maps.Episode) *maps.Side { return &e.Sides[i] })
	b.TextArea(ui.Field{Name: "Goal", Hint: "What must this side do?"}, "One sentence, which its player sees all through the game.", form.Compose(side, func(s *maps.Side) *string { return &s.Goal }))
	deploy := form.Compose(side, func(s *maps.Side) *maps.Deployment { return &s.Deploy })
	switch info := b.sideInfo(b.Episode.Sides[i].ID); {
	case info.Automatic:
		b.Note("The rules bring this side on, and move it.")
	case info.Uncast:
		b.Note("The rules bring this side on.")
		b.startsIn(i, deploy)
	default:
		b.cast(side)
		b.limits(side)
		b.deployment(i, deploy)
	}
	b.posts(i)
}

// players adds or drops the sides that the rules can do without.
func (b *builder) players() {
	now, least, most := gamecore.Players(b.Rules)
	b.sideCount("Players", now, least, most, gamecore.WithPlayers)
	now, most = gamecore.Hordes(b.Rules)
	b.sideCount("Hordes", now, 1, most, gamecore.WithHordes)
}

// opponent offers the level at which set-up first has the computer play.
func (b *builder) opponent() {
	options := []form.Option[string]{form.NewOption("", "The usual", "It plays the casts as you have made them.")}
	for _, level := range gamecore.Opponents(b.Rules.Sides()) {
		o := form.Option[string]{Button: app.LevelButton(level), Value: string(level)}
		if level == gamecore.Book && gamecore.HiresHorde(b.Rules) {
			o.Detail = "replaces your horde"
			o.Help = "The printed solo rules bring on zombies of their own, in place of your cast."
		}
		options = append(options, o)
	}
	form.Pick(b.Form, "Opponent", "How the computer plays, when somebody plays this episode alone. They can still choose another.",
		func(e *maps.Episode) *string { return &e.Solo.Opponent }, options)
}

func (b *builder) sideCount(label string, now, least, most int, with func(gamecore.Ruleset, *maps.Episode, int) *maps.Episode) {
	var options []form.Option[int]
	for n := least; n <= most; n++ {
		options = append(options, form.NewOption(n, strconv.Itoa(n), ""))
	}
	if len(options) > 1 {
		form.Choose(b.Form, label, "The usual number. It can be changed as a game is set up.", now, options, func(e *maps.Episode, n int) {
			b.Tell("The sides are changed.", objectives.NewWriter(e, b.Rules).SetSides(with(b.Rules, e, n).Sides))
			b.Deselect()
		})
	}
}

func (b *builder) sideInfo(id maps.SideID) gamecore.SideInfo {
	_, info, _ := objectives.SideOf(b.Rules, id)
	return info
}

func (b *builder) sideName(id maps.SideID) string { return b.sideInfo(id).Name }

// A sideRule says why a side cannot be chosen, or is empty if it can.
type sideRule func(gamecore.SideInfo) string

func anySide(gamecore.SideInfo) string { return "" }

func living(s gamecore.SideInfo) string {
	return form.RefuseIf(s.Undead, "Only the living can leave the table.")
}

func dead(s gamecore.SideInfo) string {
	return form.RefuseIf(!s.Undead, "Only the dead get reinforcements.")
}

// sideOptions offers the episode's sides.
func (b *builder) sideOptions(refuse sideRule) (options []form.Option[maps.SideID]) {
	for _, side := range b.Episode.Sides {
		o := form.NewOption(side.ID, b.sideName(side.ID), "")
		o.Refusal = refuse(b.sideInfo(side.ID))
		options = append(options, o)
	}
	return options
}
