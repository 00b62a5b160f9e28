package form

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

func (s *sheet) sides() {
	if s.review.lineup == nil {
		s.note("This table does not have its sides yet. An objective, under Story, sets up everything at once.")
		if s.add("Add the sides", "Gives each side a ready cast and somewhere to start.", "") {
			s.write("adding the sides", objectives.Writer.Sides)
		}
		return
	}
	s.players()
	names := make([]ui.Button, len(s.e.Sides))
	for i, side := range s.e.Sides {
		names[i] = ui.Button{Label: s.sideName(side.ID)}
	}
	const fitInARow = 3
	s.side = min(s.side, len(names)-1)
	if len(names) <= fitInARow {
		s.side = s.f.Choice(s.line(), s.side, names...)
	} else {
		s.side = s.f.Dropdown(s.line(), ui.Button{Label: "Side"}, s.side, names...)
	}
	i := s.side
	side := place[maps.Side](func(e *maps.Episode) *maps.Side { return &e.Sides[i] })
	s.prose(ui.Field{Name: "Goal", Hint: "What must this side do?"}, "One sentence, which its player sees all through the game.", within(side, func(s *maps.Side) *string { return &s.Goal }))
	deploy := within(side, func(s *maps.Side) *maps.Deployment { return &s.Deploy })
	switch _, info, _ := objectives.Seat(s.Rules, s.e.Sides[i].ID); {
	case info.Automatic:
		s.note("The rules bring this side on, and move it.")
	case info.Uncast:
		s.note("The rules bring this side on.")
		s.startsIn(i, deploy, "Where the rules say")
	case s.words.Leagues:
		s.cast(side)
		if unit := s.Rules.Casting().Currency(); unit != "" {
			whole(s, ui.Number{Name: "Budget", Unit: unit, Blank: "No limit", Max: maps.MaxRatings}, within(side, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
		}
		s.startsIn(i, deploy, "Where the rules say")
	default:
		s.cast(side)
		s.budget(side)
		s.deployment(i, deploy)
		s.posts(i)
	}
}

// players adds or drops the sides that the rules can do without.
func (s *sheet) players() {
	now, least, most := gamecore.Players(s.Rules)
	s.headcount("Players", now, least, most, gamecore.WithPlayers)
	now, most = gamecore.Hordes(s.Rules)
	s.headcount("Hordes", now, 1, most, gamecore.WithHordes)
}

func (s *sheet) headcount(label string, now, least, most int, with func(gamecore.Ruleset, *maps.Episode, int) *maps.Episode) {
	var options []option[int]
	for n := least; n <= most; n++ {
		options = append(options, offer(n, strconv.Itoa(n), ""))
	}
	if len(options) > 1 {
		choose(s, label, "The usual number. It can be changed as a game is set up.", now, options, func(e *maps.Episode, n int) {
			e.Sides = with(s.Rules, e, n).Sides
			s.Deselect()
		})
	}
}

func (s *sheet) startsIn(i int, at place[maps.Deployment], none string) {
	list[maps.ID]{
		label: "Starts in", help: "The zones that its models may be set up in.", none: none,
		at: within(at, func(d *maps.Deployment) *[]maps.ID { return &d.Zones }), options: s.zoneOptions(maps.ID(s.e.Sides[i].ID) + "-start"),
	}.describe(s)
}

func (s *sheet) sideName(id maps.SideID) string {
	_, info, _ := objectives.Seat(s.Rules, id)
	return info.Name
}

// sideOptions offers the episode's sides, and refuses those that are not among the able.
func (s *sheet) sideOptions(able []maps.SideID, refusal string) (options []option[maps.SideID]) {
	for _, side := range s.e.Sides {
		o := offer(side.ID, s.sideName(side.ID), "")
		o.Refusal = unless(!slices.Contains(able, side.ID), refusal)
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

func (s *sheet) budget(at place[maps.Side]) {
	s.heading("Limits")
	side := at(s.e)
	now := agreed
	share := offer(shared, "A share of the enemy's", "It grows and shrinks with the other side's cast.")
	if side.Share > 0 {
		now = shared
	} else if side.Budget > 0 {
		now = fixed
	}
	others := slices.ContainsFunc(s.e.Sides, func(o maps.Side) bool { return o.ID != side.ID && o.Share == 0 })
	share.Refusal = unless(!others, "The other side's budget is already a share of this one's.")
	total := s.bill(side.ID).Total
	choose(s, "Budget", "The most that a cast may cost.", now, []option[limit]{
		offer(fixed, "A fixed amount", ""), share, offer(agreed, "No limit", "The players agree on one."),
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
		whole(s, ui.Number{Name: "Amount", Unit: "ratings", Min: 1, Max: maps.MaxRatings}, within(at, func(s *maps.Side) *maps.Ratings { return &s.Budget }))
	case shared:
		whole(s, ui.Number{Name: "Share", Help: "Of what the other side's cast costs.", Unit: "%", Min: 1, Max: maps.MaxShare}, within(at, func(s *maps.Side) *int { return &s.Share }))
	}
	fills := append([]option[maps.ProfileID]{offer(maps.ProfileID(""), "Nothing", "")}, s.profiles(side.ID)...)
	pick(s, "Spend the rest on", "What the cast leaves of the budget buys as many of these as it can.", within(at, func(s *maps.Side) *maps.ProfileID { return &s.Fill }), fills)
	whole(s, ui.Number{Name: "Fewest models", Help: "A cast must have at least this many.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return unless(side.MaxModels > 0 && int(v) > side.MaxModels, fmt.Sprintf("That is more than the most models, %d.", side.MaxModels))
	}}, within(at, func(s *maps.Side) *int { return &s.MinModels }))
	whole(s, ui.Number{Name: "Most models", Help: "A cast may have no more than this.", Blank: "No limit", Max: maps.MaxModels, Refuse: func(v float64) string {
		return unless(v > 0 && int(v) < side.MinModels, fmt.Sprintf("That is less than the fewest models, %d.", side.MinModels))
	}}, within(at, func(s *maps.Side) *int { return &s.MaxModels }))
}

func (s *sheet) deployment(i int, at place[maps.Deployment]) {
	s.heading("Deployment")
	d := at(s.e)
	var turns []option[int]
	for n := range s.e.Sides {
		turns = append(turns, offer(n, ordinal(n), ""))
	}
	choose(s, "Sets up", "A side that sets up later sees where the others stand.", i, turns, func(e *maps.Episode, to int) {
		side := e.Sides[i]
		e.Sides = slices.Insert(slices.Delete(e.Sides, i, i+1), to, side)
		s.side = to
		s.open = ""
		s.Deselect()
	})
	anywhere := "Anywhere"
	if d.Evenly && len(d.Zones) > 0 {
		anywhere = "" // models cannot be shared among no zones
	}
	s.startsIn(i, at, anywhere)
	s.tick(ui.Button{
		Label: "Shared evenly among the zones", Help: "Each zone gets as nearly the same number of models as can be.",
		Refusal: unless(len(d.Zones) < 2 && !d.Evenly, "That takes two zones or more."),
	}, within(at, func(d *maps.Deployment) *bool { return &d.Evenly }))
	s.tick(ui.Button{
		Label: "The side picks one zone", Help: "All its models start in the one that it picks.",
		Refusal: cmp.Or(unless(len(d.Zones) < 2 && !d.Choose, "That takes two zones or more."), unless((d.Evenly || d.NearPosts > 0) && !d.Choose, "Its models are shared out instead.")),
	}, within(at, func(d *maps.Deployment) *bool { return &d.Choose }))
	if len(s.e.Sides[i].Posts) > 0 {
		s.length(ui.Number{Name: "Near its posts", Help: "Each post starts anywhere in its zone, and the other models are shared among them, within this distance.", Blank: "No"},
			within(at, func(d *maps.Deployment) *physics.Length { return &d.NearPosts }))
	}
	s.length(ui.Number{Name: "Least gap", Help: "Its models must start at least this far apart.", Blank: "Any", Refuse: func(v float64) string {
		return unless(d.Together > 0 && physics.Inches(v) > d.Together, fmt.Sprintf("That is more than the greatest gap, %s.", d.Together))
	}}, within(at, func(d *maps.Deployment) *physics.Length { return &d.Apart }))
	s.length(ui.Number{Name: "Greatest gap", Help: "Its models must start within this distance of one another.", Blank: "Any", Refuse: func(v float64) string {
		return unless(v > 0 && physics.Inches(v) < d.Apart, fmt.Sprintf("That is less than the least gap, %s.", d.Apart))
	}}, within(at, func(d *maps.Deployment) *physics.Length { return &d.Together }))
}

// ordinal names a place in an order, from 0.
func ordinal(n int) string {
	words := [...]string{"First", "Second", "Third", "Fourth", "Fifth", "Sixth", ""}
	return cmp.Or(words[min(n, len(words)-1)], fmt.Sprintf("%dth", n+1))
}
