package episodetab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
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
	switch _, info, _ := objectives.SideOf(b.Rules, b.Episode.Sides[i].ID); {
	case info.Automatic:
		b.Note("The rules bring this side on, and move it.")
	case info.Uncast:
		b.Note("The rules bring this side on.")
		b.startsIn(i, deploy, "Where the rules say")
	case !b.vocabulary.Shares:
		b.cast(side)
		if unit := b.Rules.Casting().Currency(); unit != "" {
			form.WholeNumber(b.Form, ui.Number{Name: "Budget", Unit: unit, Blank: "No limit", Max: maps.MaxRatings}, form.Compose(side, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
		}
		b.startsIn(i, deploy, "Where the rules say")
	default:
		b.cast(side)
		b.budget(side)
		b.deployment(i, deploy)
		b.posts(i)
	}
}

// players adds or drops the sides that the rules can do without.
func (b *builder) players() {
	now, least, most := gamecore.Players(b.Rules)
	b.sideCount("Players", now, least, most, gamecore.WithPlayers)
	now, most = gamecore.Hordes(b.Rules)
	b.sideCount("Hordes", now, 1, most, gamecore.WithHordes)
}

func (b *builder) sideCount(label string, now, least, most int, with func(gamecore.Ruleset, *maps.Episode, int) *maps.Episode) {
	var options []form.Option[int]
	for n := least; n <= most; n++ {
		options = append(options, form.NewOption(n, strconv.Itoa(n), ""))
	}
	if len(options) > 1 {
		form.Choose(b.Form, label, "The usual number. It can be changed as a game is set up.", now, options, func(e *maps.Episode, n int) {
			e.Sides = with(b.Rules, e, n).Sides
			b.Deselect()
		})
	}
}

func (b *builder) startsIn(i int, at form.Lens[maps.Deployment], none string) {
	form.List[maps.ID]{
		Label: "Starts in", Help: "The zones that its models may be set up in.", None: none,
		At: form.Compose(at, func(d *maps.Deployment) *[]maps.ID { return &d.Zones }), Options: b.zoneOptions(maps.ID(b.Episode.Sides[i].ID) + "-start"),
	}.Show(b.Form)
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

// limit is how a side's budget is set.
type limit int

const (
	agreed limit = iota
	fixed
	shared
)

func (b *builder) budget(at form.Lens[maps.Side]) {
	b.Heading("Limits")
	side := at(b.Episode)
	now := agreed
	share := form.NewOption(shared, "A share of the enemy's", "It grows and shrinks with the other side's cast.")
	if side.Share > 0 {
		now = shared
	} else if side.Budget > 0 {
		now = fixed
	}
	others := slices.ContainsFunc(b.Episode.Sides, func(o maps.Side) bool { return o.ID != side.ID && o.Share == 0 })
	share.Refusal = form.RefuseIf(!others, "The other side's budget is already a share of this one's.")
	total := b.pricedCast(side.ID).Total
	form.Choose(b.Form, "Budget", "The most that a cast may cost.", now, []form.Option[limit]{
		form.NewOption(fixed, "A fixed amount", ""), share, form.NewOption(agreed, "No limit", "The players agree on one."),
	}, func(e *maps.Episode, to limit) {
		side := at(e)
		side.Budget, side.Share = 0, 0
		switch to {
		case fixed:
			side.Budget = min(max(total, 1), maps.MaxRatings)
		case shared:
			side.Share = 100
		}
	})
	switch now {
	case fixed:
		form.WholeNumber(b.Form, ui.Number{Name: "Amount", Unit: "ratings", Min: 1, Max: maps.MaxRatings}, form.Compose(at, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
	case shared:
		form.WholeNumber(b.Form, ui.Number{Name: "Share", Help: "Of what the other side's cast costs.", Unit: "%", Min: 1, Max: maps.MaxShare}, form.Compose(at, func(s *maps.Side) *int { return &s.Share }))
	}
	fills := append([]form.Option[maps.ProfileID]{form.NewOption(maps.ProfileID(""), "Nothing", "")}, b.profiles(side.ID)...)
	form.Pick(b.Form, "Spend the rest on", "What the cast leaves of the budget buys as many of these as it can.", form.Compose(at, func(s *maps.Side) *maps.ProfileID { return &s.Fill }), fills)
	form.WholeNumber(b.Form, ui.Number{Name: "Fewest models", Help: "A cast must have at least this many.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return form.RefuseIf(side.MaxModels > 0 && int(v) > side.MaxModels, fmt.Sprintf("That is more than the most models, %d.", side.MaxModels))
	}}, form.Compose(at, func(s *maps.Side) *int { return &s.MinModels }))
	form.WholeNumber(b.Form, ui.Number{Name: "Most models", Help: "A cast may have no more than this.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return form.RefuseIf(v > 0 && int(v) < side.MinModels, fmt.Sprintf("That is less than the fewest models, %d.", side.MinModels))
	}}, form.Compose(at, func(s *maps.Side) *int { return &s.MaxModels }))
}

func (b *builder) deployment(i int, at form.Lens[maps.Deployment]) {
	b.Heading("Deployment")
	d := at(b.Episode)
	var turns []form.Option[int]
	for n := range b.Episode.Sides {
		turns = append(turns, form.NewOption(n, ordinal(n), ""))
	}
	form.Choose(b.Form, "Sets up", "A side that sets up later sees where the others stand.", i, turns, func(e *maps.Episode, to int) {
		side := e.Sides[i]
		e.Sides = slices.Insert(slices.Delete(e.Sides, i, i+1), to, side)
		b.side = to
		b.Fold()
		b.Deselect()
	})
	anywhere := "Anywhere"
	if d.Evenly && len(d.Zones) > 0 {
		anywhere = "" // models cannot be shared among no zones
	}
	b.startsIn(i, at, anywhere)
	b.Checkbox(ui.Button{
		Label: "Shared evenly among the zones", Help: "Each zone gets as nearly the same number of models as can be.",
		Refusal: form.RefuseIf(len(d.Zones) < 2 && !d.Evenly, "That takes two zones or more."),
	}, form.Compose(at, func(d *maps.Deployment) *bool { return &d.Evenly }))
	b.Checkbox(ui.Button{
		Label: "The side picks one zone", Help: "All its models start in the one that it picks.",
		Refusal: cmp.Or(form.RefuseIf(len(d.Zones) < 2 && !d.Choose, "That takes two zones or more."), form.RefuseIf((d.Evenly || d.NearPosts > 0) && !d.Choose, "Its models are shared out instead.")),
	}, form.Compose(at, func(d *maps.Deployment) *bool { return &d.Choose }))
	if len(b.Episode.Sides[i].Posts) > 0 {
		b.Length(ui.Number{Name: "Near its posts", Help: "Each post starts anywhere in its zone, and the other models are shared among them, within this distance.", Blank: "No"},
			form.Compose(at, func(d *maps.Deployment) *physics.Length { return &d.NearPosts }))
	}
	b.Length(ui.Number{Name: "Least gap", Help: "Its models must start at least this far apart.", Blank: "Any", Refuse: func(v float64) string {
		return form.RefuseIf(d.Together > 0 && physics.Inches(v) > d.Together, fmt.Sprintf("That is more than the greatest gap, %s.", d.Together))
	}}, form.Compose(at, func(d *maps.Deployment) *physics.Length { return &d.Apart }))
	b.Length(ui.Number{Name: "Greatest gap", Help: "Its models must start within this distance of one another.", Blank: "Any", Refuse: func(v float64) string {
		return form.RefuseIf(v > 0 && physics.Inches(v) < d.Apart, fmt.Sprintf("That is less than the least gap, %s.", d.Apart))
	}}, form.Compose(at, func(d *maps.Deployment) *physics.Length { return &d.Together }))
}

// ordinal names a place in an order, from 0.
func ordinal(n int) string {
	words := [...]string{"First", "Second", "Third", "Fourth", "Fifth", "Sixth", ""}
	return cmp.Or(words[min(n, len(words)-1)], fmt.Sprintf("%dth", n+1))
}
