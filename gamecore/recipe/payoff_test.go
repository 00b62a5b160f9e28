package recipe_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/recipe"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

// outlastTheNight are the recipes that take more turns than Mordheim's dawn leaves.
var outlastTheNight = []string{"A helicopter", "A switch and a gate", "Three cans, one car"}

// The payoff of a recipe is every objective that it adds, or with none every trigger. The hordes
// are of the usual size, so some games are lost: it must come in one of them.
func TestEveryRecipeIsPlayedThroughToItsPayoff(t *testing.T) {
	slowtest.Skip(t)
	const mostGames = 150
	for _, rules := range rulesets.All() {
		for _, r := range recipe.All() {
			if rules.ID() == "mordheim" && slices.Contains(outlastTheNight, r.Name) {
				continue
			}
			t.Run(string(rules.ID())+"/"+r.Name, func(t *testing.T) {
				t.Parallel()
				near := fieldWith(t, rules, r, 8*physics.Inch)
				tables := []*maps.Episode{near, reopened(t, withHordeFarOff(near, rules)), fieldWith(t, rules, r, 4*physics.Inch)}
				for seed := gamecore.Seed(1); !paysOff(t, tables[int(seed)%len(tables)], seed); seed++ {
					if seed == mostGames {
						t.Fatalf("there is no payoff in %d games", mostGames)
					}
				}
			})
		}
	}
}

// fieldWith has a recipe some way south of the middle.
func fieldWith(t *testing.T, rules gamecore.Ruleset, r recipe.Recipe, south physics.Length) *maps.Episode {
	t.Helper()
	e := field(rules)
	e.End.Turns = 20
	if _, err := r.AddTo(e, rules, middle(e).Add(physics.Point{Y: south})); err != nil {
		t.Fatal(err)
	}
	return reopened(t, e)
}

// withHordeFarOff starts the dead in a corner, if the rules let an episode say where.
func withHordeFarOff(e *maps.Episode, rules gamecore.Ruleset) *maps.Episode {
	const radius = 8 * physics.Inch
	e = e.Clone()
	if !rules.Sides()[1].Automatic {
		e.Zones = append(e.Zones, maps.Zone{ID: "far-corner", At: &physics.Point{X: radius, Y: radius}, Within: radius})
		e.Sides[1].Deploy = maps.Deployment{Zones: []maps.ID{"far-corner"}}
	}
	return e
}

func paysOff(t *testing.T, e *maps.Episode, seed gamecore.Seed) bool {
	t.Helper()
	story := played(t, e, seed).Guide().Story()
	beats := story.Objectives
	if len(beats) == 0 {
		beats = story.Triggers
	}
	return !slices.ContainsFunc(beats, func(b gamecore.Beat) bool { return b.Times == 0 })
}

// played returns a game that scripted players have finished.
func played(t *testing.T, e *maps.Episode, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	seats := gamecore.Seats(gamecore.Scripted, gamecore.Scripted)
	g, err := gamecore.New(rulesOf(t, e), gamecore.Setup{Episode: e, Seats: seats, Seed: seed})
	if err == nil {
		err = g.PlayOut(gamecore.Playout{Players: ai.Players(seats), Limit: 1e6, Quiet: true})
	}
	if err != nil || !g.Board().Result.Over {
		t.Fatalf("the game was not played to its end: %v", err)
	}
	return g
}
