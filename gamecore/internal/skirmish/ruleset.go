package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// usualSides is how many of a ruleset's sides every episode has: the living, and then the dead.
const usualSides = 2

// Definition is all that there is to say of a ruleset outside a game. B is its book.
type Definition[B any] struct {
	ID       maps.RulesID
	Revision int
	// Sides after the first two play only in the episodes that name them.
	Sides      []gamecore.SideInfo
	Habits     []gamecore.Habit
	Vocabulary func() gamecore.Vocabulary
	Components func(*B, *maps.Episode) gamecore.Components
	Library    Library[B]
	Reference  func(*B) []gamecore.Article
	Casting    func(*B, []gamecore.SideInfo) Caster
	// Check, if set, lists what these rules alone find wrong with an episode.
	Check func(*B, *maps.Episode) []maps.Problem
	Start func(Frozen[B], *tabletop.Setting) gamecore.Referee
}

// Caster is a [gamecore.Casting] that can judge a whole episode's casts.
type Caster interface {
	gamecore.Casting
	// CheckCasts gets an episode with all of the sides that it needs, and no others.
	CheckCasts(*maps.Episode) []maps.Problem
	// CheckPost judges the options of a post whose profile is known. Its keys are within the post.
	CheckPost(maps.Member) []maps.Problem
}

// Define returns a ruleset with all of its sides, and its standard book.
func Define[B any](d Definition[B]) gamecore.Ruleset {
	return &ruleset[B]{&d, d.Sides, &maps.Episode{}}
}

// ruleset is a definition as it stands for one episode.
type ruleset[B any] struct {
	def     *Definition[B]
	sides   []gamecore.SideInfo
	episode *maps.Episode
}

func (r *ruleset[B]) book() *B { return r.def.Library.Book(r.episode) }

func (r *ruleset[B]) ID() maps.RulesID { return r.def.ID }

func (r *ruleset[B]) Revision() int { return r.def.Revision }

func (r *ruleset[B]) For(e *maps.Episode) gamecore.Ruleset { return r.forEpisode(e) }

func (r *ruleset[B]) forEpisode(e *maps.Episode) *ruleset[B] {
	spares := slices.DeleteFunc(slices.Clone(r.def.Sides[usualSides:]), func(s gamecore.SideInfo) bool { return e.Side(s.ID) == nil })
	return &ruleset[B]{r.def, slices.Concat(r.def.Sides[:usualSides], spares), e}
}

func (r *ruleset[B]) Sides() []gamecore.SideInfo { return slices.Clone(r.sides) }

func (r *ruleset[B]) Habits() []gamecore.Habit {
	return append(slices.Clone(r.def.Habits), scenario.ArrivalHabit)
}

func (r *ruleset[B]) Casting() gamecore.Casting { return r.def.Casting(r.book(), r.sides) }

func (r *ruleset[B]) Vocabulary() gamecore.Vocabulary { return r.def.Vocabulary() }

func (r *ruleset[B]) Reference() []gamecore.Article { return r.def.Reference(r.book()) }

func (r *ruleset[B]) Designs() *design.Book {
	designs, _ := r.def.Library.Designs(r.episode) // Check reports the problems
	return designs
}

func (r *ruleset[B]) Components(e *maps.Episode) gamecore.Components {
	return r.def.Components(r.def.Library.Book(e), e)
}

func (r *ruleset[B]) Start(setup gamecore.Setup, layout *maps.Layout) gamecore.Referee {
	r = r.forEpisode(setup.Episode)
	setting := tabletop.NewSetting(r.sides, setup, layout)
	if len(setup.Episode.Triggers) > 0 {
		setting.Owners = owners(r.Casting(), r.sides)
	}
	return r.def.Start(r.def.Library.frozen(r.episode), setting)
}

// owners has the first side that can have each profile.
func owners(casting gamecore.Casting, sides []gamecore.SideInfo) map[maps.ProfileID]maps.SideID {
	found := map[maps.ProfileID]maps.SideID{}
	for side, info := range slices.Backward(sides) {
		for _, role := range casting.Roles(gamecore.Side(side)) {
			found[role.Profile] = info.ID
		}
	}
	return found
}
