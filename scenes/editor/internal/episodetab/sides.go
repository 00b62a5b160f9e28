package episodetab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) sides() {
	if b.review.lineup == nil {
		b.note("This table does not have its sides yet. An objective, under Story, sets up everything at once.")
		if b.addButton("Add the sides", "Gives each side a ready cast and somewhere to start.", "") {
			b.write("adding the sides", objectives.Writer.AddSides)
		}
		return
	}
	b.players()
	names := make([]ui.Button, len(b.e.Sides))
	for i, side := range b.e.Sides {
		names[i] = ui.Button{Label: b.sideName(side.ID)}
	}
	const fitInARow = 3
	b.side = min(b.side, len(names)-1)
	if len(names) <= fitInARow {
		b.side = b.f.Choice(b.line(), b.side, names...)
	} else {
		b.side = b.f.Dropdown(b.line(), ui.Button{Label: "Side"}, b.side, names...)
	}
	i := b.side
	side := lens[maps.Side](func(e *maps.Episode) *maps.Side { return &e.Sides[i] })
	b.textArea(ui.Field{Name: "Goal", Hint: "What must this side do?"}, "One sentence, which its player sees all through the game.", compose(side, func(s *maps.Side) *string { return &s.Goal }))
	deploy := compose(side, func(s *maps.Side) *maps.Deployment { return &s.Deploy })
	switch _, info, _ := objectives.SideOf(b.Rules, b.e.Sides[i].ID); {
	case info.Automatic:
		b.note("The rules bring this side on, and move it.")
	case info.Uncast:
		b.note("The rules bring this side on.")
		b.startsIn(i, deploy, "Where the rules say")
	case b.vocabulary.Leagues:
		b.cast(side)
		if unit := b.Rules.Casting().Currency(); unit != "" {
			wholeNumber(b, ui.Number{Name: "Budget", Unit: unit, Blank: "No limit", Max: maps.MaxRatings}, compose(side, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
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
	var options []option[int]
	for n := least; n <= most; n++ {
		options = append(options, newOption(n, strconv.Itoa(n), ""))
	}
	if len(options) > 1 {
		choose(b, label, "The usual number. It can be changed as a game is set up.", now, options, func(e *maps.Episode, n int) {
			e.Sides = with(b.Rules, e, n).Sides
			b.Deselect()
		})
	}
}

func (b *builder) startsIn(i int, at lens[maps.Deployment], none string) {
	list[maps.ID]{
		label: "Starts in", help: "The zones that its models may be set up in.", none: none,
		at: compose(at, func(d *maps.Deployment) *[]maps.ID { return &d.Zones }), options: b.zoneOptions(maps.ID(b.e.Sides[i].ID) + "-start"),
	}.describe(b)
}

func (b *builder) sideName(id maps.SideID) string {
	_, info, _ := objectives.SideOf(b.Rules, id)
	return info.Name
}

// sideOptions offers the episode's sides, and refuses those that are not in able.
func (b *builder) sideOptions(able []maps.SideID, refusal string) (options []option[maps.SideID]) {
	for _, side := range b.e.Sides {
		o := newOption(side.ID, b.sideName(side.ID), "")
		o.Refusal = refuseIf(!slices.Contains(able, side.ID), refusal)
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

func (b *builder) budget(at lens[maps.Side]) {
	b.heading("Limits")
	side := at(b.e)
	now := agreed
	share := newOption(shared, "A share of the enemy's", "It grows and shrinks with the other side's cast.")
	if side.Share > 0 {
		now = shared
	} else if side.Budget > 0 {
		now = fixed
	}
	others := slices.ContainsFunc(b.e.Sides, func(o maps.Side) bool { return o.ID != side.ID && o.Share == 0 })
	share.Refusal = refuseIf(!others, "The other side's budget is already a share of this one's.")
	total := b.pricedCast(side.ID).Total
	choose(b, "Budget", "The most that a cast may cost.", now, []option[limit]{
		newOption(fixed, "A fixed amount", ""), share, newOption(agreed, "No limit", "The players agree on one."),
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
		wholeNumber(b, ui.Number{Name: "Amount", Unit: "ratings", Min: 1, Max: maps.MaxRatings}, compose(at, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
	case shared:
		wholeNumber(b, ui.Number{Name: "Share", Help: "Of what the other side's cast costs.", Unit: "%", Min: 1, Max: maps.MaxShare}, compose(at, func(s *maps.Side) *int { return &s.Share }))
	}
	fills := append([]option[maps.ProfileID]{newOption(maps.ProfileID(""), "Nothing", "")}, b.profiles(side.ID)...)
	pick(b, "Spend the rest on", "What the cast leaves of the budget buys as many of these as it can.", compose(at, func(s *maps.Side) *maps.ProfileID { return &s.Fill }), fills)
	wholeNumber(b, ui.Number{Name: "Fewest models", Help: "A cast must have at least this many.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return refuseIf(side.MaxModels > 0 && int(v) > side.MaxModels, fmt.Sprintf("That is more than the most models, %d.", side.MaxModels))
	}}, compose(at, func(s *maps.Side) *int { return &s.MinModels }))
	wholeNumber(b, ui.Number{Name: "Most models", Help: "A cast may have no more than this.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return refuseIf(v > 0 && int(v) < side.MinModels, fmt.Sprintf("That is less than the fewest models, %d.", side.MinModels))
	}}, compose(at, func(s *maps.Side) *int { return &s.MaxModels }))
}

func (b *builder) deployment(i int, at lens[maps.Deployment]) {
	b.heading("Deployment")
	d := at(b.e)
	var turns []option[int]
	for n := range b.e.Sides {
		turns = append(turns, newOption(n, ordinal(n), ""))
	}
	choose(b, "Sets up", "A side that sets up later sees where the others stand.", i, turns, func(e *maps.Episode, to int) {
		side := e.Sides[i]
		e.Sides = slices.Insert(slices.Delete(e.Sides, i, i+1), to, side)
		b.side = to
		b.open = ""
		b.Deselect()
	})
	anywhere := "Anywhere"
	if d.Evenly && len(d.Zones) > 0 {
		anywhere = "" // models cannot be shared among no zones
	}
	b.startsIn(i, at, anywhere)
	b.checkbox(ui.Button{
		Label: "Shared evenly among the zones", Help: "Each zone gets as nearly the same number of models as can be.",
		Refusal: refuseIf(len(d.Zones) < 2 && !d.Evenly, "That takes two zones or more."),
	}, compose(at, func(d *maps.Deployment) *bool { return &d.Evenly }))
	b.checkbox(ui.Button{
		Label: "The side picks one zone", Help: "All its models start in the one that it picks.",
		Refusal: cmp.Or(refuseIf(len(d.Zones) < 2 && !d.Choose, "That takes two zones or more."), refuseIf((d.Evenly || d.NearPosts > 0) && !d.Choose, "Its models are shared out instead.")),
	}, compose(at, func(d *maps.Deployment) *bool { return &d.Choose }))
	if len(b.e.Sides[i].Posts) > 0 {
		b.length(ui.Number{Name: "Near its posts", Help: "Each post starts anywhere in its zone, and the other models are shared among them, within this distance.", Blank: "No"},
			compose(at, func(d *maps.Deployment) *physics.Length { return &d.NearPosts }))
	}
	b.length(ui.Number{Name: "Least gap", Help: "Its models must start at least this far apart.", Blank: "Any", Refuse: func(v float64) string {
		return refuseIf(d.Together > 0 && physics.Inches(v) > d.Together, fmt.Sprintf("That is more than the greatest gap, %s.", d.Together))
	}}, compose(at, func(d *maps.Deployment) *physics.Length { return &d.Apart }))
	b.length(ui.Number{Name: "Greatest gap", Help: "Its models must start within this distance of one another.", Blank: "Any", Refuse: func(v float64) string {
		return refuseIf(v > 0 && physics.Inches(v) < d.Apart, fmt.Sprintf("That is less than the least gap, %s.", d.Apart))
	}}, compose(at, func(d *maps.Deployment) *physics.Length { return &d.Together }))
}

// ordinal names a place in an order, from 0.
func ordinal(n int) string {
	words := [...]string{"First", "Second", "Third", "Fourth", "Fifth", "Sixth", ""}
	return cmp.Or(words[min(n, len(words)-1)], fmt.Sprintf("%dth", n+1))
}
