package quick

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/recipe"
	"deadair/maps"
	"deadair/maps/generate"
	"deadair/physics"
)

const (
	living maps.SideID = "survivors"
	dead   maps.SideID = "zombies"

	// The living win by their task, and only by it: it is worth more than the dead can score, and
	// the steps towards it less than the dead score for time, or for those that are left behind.
	taskPoints, stepPoints, timePoints = 15, 1, 4
	// enough is how many of the living must get away, where the task is to leave.
	enough = 3
)

// story writes a task into a location.
type story struct {
	*generate.Location
	rules gamecore.Ruleset
	// building is the one that the words mean by {building}.
	building string
	// err is the first recipe's that found no room.
	err error
}

func (s *story) write(t *task) {
	s.End.Turns = t.turns
	s.Side(dead).Share = t.horde
	s.Night = s.Roll(1, 3) == 1
	s.Solo.Opponent = string(gamecore.Scripted)
	t.write(s)
	s.add(t.twists[s.Roll(0, len(t.twists)-1)])
	s.score()

	s.Title = s.word(t.titles...)
	s.Poster = cmp.Or(t.poster, s.Poster)
	s.Synopsis = s.word(t.synopses...)
	s.Side(living).Goal = s.word(t.goal)
	s.Side(dead).Goal = s.word(t.hordeGoal)
	opening := maps.Trigger{ID: "opening", Do: []maps.Action{say("star", s.word(t.openings...))}}
	loss := maps.Trigger{
		ID: "first-loss", When: []maps.Condition{{Kind: maps.IfLost, Who: maps.Who(living), Number: 1}},
		Do: []maps.Action{say("star", s.word(farewells...))},
	}
	loss.When = append(loss.When, maps.Condition{Kind: maps.IfNot, Parts: []maps.Condition{{Kind: maps.IfLost, Who: "star", Number: 1}}})
	s.Triggers = slices.Concat([]maps.Trigger{opening}, s.Triggers, []maps.Trigger{loss})
}

func say(who maps.Who, text string) maps.Action {
	return maps.Action{Kind: maps.DoSay, Who: who, Text: text}
}

// word picks one of some texts, and fills in its names.
func (s *story) word(texts ...string) string {
	return strings.NewReplacer("{place}", s.Name, "{building}", s.building).Replace(generate.Pick(s.Dice, texts...))
}

// use adds a recipe near a spot.
func (s *story) use(id recipe.ID, at physics.Point) {
	_, err := recipe.Get(id).AddTo(s.Episode, s.rules, at)
	s.err = cmp.Or(s.err, err)
}

// add adds a recipe as a twist, where it suits.
func (s *story) add(twist recipe.ID) {
	switch twist {
	case recipe.Bite, recipe.Weapon:
		s.use(twist, s.WayIn)
	case recipe.Captive:
		s.use(twist, s.Buildings[len(s.Buildings)/2].Inside)
	case recipe.Monster:
		s.use(twist, s.Buildings[0].Inside)
	default:
		s.use(twist, s.WayOut)
	}
}

// exit adds a way off the table for the living, one by one.
func (s *story) exit(name string, at physics.Point, needs ...maps.ID) {
	s.Zones = append(s.Zones, maps.Zone{ID: "way-out", At: &at, Within: 2 * physics.Inch})
	s.Exits = append(s.Exits, maps.Exit{ID: "road", Name: name, Side: living, Zone: "way-out", Needs: needs})
}

// winBy adds the objective that decides the game.
func (s *story) winBy(text string, when ...maps.Condition) {
	s.Objectives = append(s.Objectives, maps.Objective{ID: "task", Side: living, Text: text, When: when})
	s.winByLatest()
}

// winByLatest makes the objective that was added last the one that decides the game.
func (s *story) winByLatest() {
	if s.err == nil {
		s.Objectives[len(s.Objectives)-1].Ends = true
	}
}

func escaped(who maps.Who, count int) maps.Condition {
	return maps.Condition{Kind: maps.IfEscaped, Who: who, Number: count}
}

// score replaces the recipes' points with those that make the task decide.
func (s *story) score() {
	for i := range s.Objectives {
		o := &s.Objectives[i]
		o.Points = stepPoints
		if o.Ends {
			o.Points = taskPoints
		}
	}
	s.Objectives = append(s.Objectives, maps.Objective{
		ID: "run-out-the-clock", Side: dead, Text: "Keep them here until the last turn", When: []maps.Condition{{Kind: maps.IfTurn, Number: s.End.Turns}}, Points: timePoints,
	})
	s.Scores = []maps.Score{{Side: dead, For: maps.Eliminated, Points: 1}}
}
