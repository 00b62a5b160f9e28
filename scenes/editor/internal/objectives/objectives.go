package objectives

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Objective is a ready-made plot, which makes any table playable.
type Objective struct {
	Name, Help string
	rules      gamecore.Ruleset
	turns      int
	// odds scales the usual budget of the other sides, in percent.
	odds  int
	write func(*story)
}

// story is an objective being written. It follows the heroes, and every other side is a foe.
type story struct {
	Writer
	site   *site
	heroes *maps.Side
	foes   []*maps.Side
}

// Objectives lists those that can be played by some rules.
func Objectives(rules gamecore.Ruleset) (list []Objective) {
	words := rules.Vocabulary()
	offer := func(possible bool, o Objective) {
		o.rules = rules
		if possible {
			list = append(list, o)
		}
	}
	if len(words.Usual.Sides) < 2 {
		return nil
	}
	leaves := slices.Contains(words.Leavers, words.Usual.Sides[0].ID)
	offer(leaves, Objective{Name: "Escape", Help: "Cross the table and get off the far side.", turns: 20, odds: 100, write: (*story).escape})
	offer(leaves, Objective{Name: "Fetch and flee", Help: "Bring back the supplies, then leave together.", turns: 30, odds: 100, write: (*story).fetch})
	offer(!words.OwnScores, Objective{Name: "Hold out", Help: "Stand in the middle, surrounded, for ten turns.", turns: 10, odds: 100, write: (*story).holdOut})
	offer(!words.OwnScores, Objective{Name: "Wipe them out", Help: "A straight fight, from opposite edges.", turns: 20, odds: 100, write: (*story).wipeOut})
	offer(words.Plots, Objective{Name: "Five plot points", Help: "A major one in the middle, and one in each quarter.", turns: words.Usual.Turns, odds: 100, write: (*story).plotPoints})
	return list
}

// Apply replaces the zones, items, exits, spawns, posts, goals, ending and
// scores. It keeps the table, its searches and any casts.
func (o Objective) Apply(e *maps.Episode) {
	w := On(e, o.rules)
	unplot(e)
	w.muster()
	e.End.Turns = o.turns
	s := &story{Writer: w, site: w.site(), heroes: e.Side(w.words.Usual.Sides[0].ID)}
	for _, usual := range w.words.Usual.Sides[1:] {
		foe := e.Side(usual.ID)
		if foe.Share > 0 && foe.Fill != "" && usual.Share > 0 {
			foe.Share = usual.Share * o.odds / 100
		}
		s.foes = append(s.foes, foe)
	}
	o.write(s)
}

func (s *story) escape() {
	s.gather(s.at(8, 50))
	s.e.Exits = []maps.Exit{{ID: "way-out", Name: "The way out", Side: s.heroes.ID, Zone: s.zone("way-out", circle(s.site.near(s.at(96, 50)), 2))}}
	s.heroes.Goal = "Cross the table, and get everyone you can to the way out."
	s.oppose("Bring them down before they reach the way out.", s.box(55, 10, 90, 90))
	s.scoreLives()
}

func (s *story) fetch() {
	home := s.gather(s.at(12, 50))
	e := s.e
	e.Items = []maps.Item{{ID: "supplies", Name: "Supplies", Style: maps.ItemStyles()[0], At: s.site.near(s.at(70, 50))}}
	e.Exits = []maps.Exit{{ID: "camp", Name: "The camp", Side: s.heroes.ID, Zone: home, Needs: "supplies", Together: true}}
	s.heroes.Goal = "Fetch the supplies, bring them back to the camp and leave with everyone you can."
	s.oppose("Bring them down before they get the supplies home.", s.box(40, 0, 100, 10), s.box(40, 90, 100, 100))
	s.scoreLives()
}

func (s *story) plotPoints() {
	s.start(s.heroes, circle(s.site.near(s.at(50, 98)), 6))
	s.heroes.Goal = "Search the plot points, and stay alive to keep them."
	for i, spot := range []struct {
		name string
		x, y int
	}{{"The prize", 50, 50}, {"North-west cache", 22, 22}, {"North-east cache", 78, 22}, {"South-west cache", 22, 78}, {"South-east cache", 78, 78}} {
		s.e.Items = append(s.e.Items, maps.Item{
			ID: maps.ID(fmt.Sprint("plot-", i+1)), Name: spot.name, Style: maps.ItemStyles()[0], At: s.site.near(s.at(spot.x, spot.y)), Major: i == 0,
		})
	}
}

func (s *story) holdOut() {
	e := s.e
	s.gather(s.at(50, 50))
	s.heroes.Goal = fmt.Sprintf("Stay alive for %d turns.", e.End.Turns)
	edges := maps.Zone{Near: []maps.ID{maps.North, maps.East, maps.South, maps.West}, Within: max(min(e.Table.Width, e.Table.Depth)/8, physics.Inch)}
	s.oppose("Close in and bring them down before time runs out.", edges)
	e.Scores = []maps.Score{{Side: s.heroes.ID, For: maps.Lasted, Points: 1, Every: 2}}
	for _, foe := range s.foes {
		e.Scores = append(e.Scores, maps.Score{Side: foe.ID, For: maps.Eliminated, Points: 1}, maps.Score{Side: foe.ID, For: maps.Halved, Points: 3})
		if slices.Contains(s.words.Reinforced, foe.ID) {
			e.Spawns = append(e.Spawns, s.spawn(foe.ID, foe.Deploy.Zones...))
		}
	}
}

func (s *story) wipeOut() {
	const goal = "Destroy the enemy, and lose as few of your own as you can."
	e := s.e
	s.start(s.heroes, s.box(0, 25, 15, 75))
	s.heroes.Goal = goal
	s.oppose(goal, s.box(80, 10, 100, 90))
	// Each side's whole enemy is worth about the same, however many they are.
	sizes := make([]int, len(e.Sides))
	all := 0
	for i, side := range e.Sides {
		seat, _, _ := Seat(s.rules, side.ID)
		sizes[i] = s.rules.Casting().Review(e, seat).Models
		all += sizes[i]
	}
	for i, side := range e.Sides {
		enemies := cmp.Or(all-sizes[i], 1)
		points := min(max((all-slices.Min(sizes)+enemies/2)/enemies, 1), maps.MaxScore)
		e.Scores = append(e.Scores, maps.Score{Side: side.ID, For: maps.Eliminated, Points: points})
	}
}

// gather starts the heroes round a spot, from which all else must be in reach.
func (s *story) gather(want physics.Point) maps.ID {
	at := s.site.near(want)
	s.site.setOut(at)
	return s.start(s.heroes, circle(at, 3))
}

// oppose gives every foe the same goal and the same ground.
func (s *story) oppose(goal string, zones ...maps.Zone) {
	for _, z := range zones {
		s.start(s.foes[0], z)
	}
	for _, foe := range s.foes {
		foe.Goal = goal
		foe.Deploy.Zones = slices.Clone(s.foes[0].Deploy.Zones)
	}
}

// scoreLives makes each of the heroes worth as much to the side that settles their fate.
func (s *story) scoreLives() {
	e := s.e
	e.Scores = []maps.Score{{Side: s.heroes.ID, For: maps.Escaped, Points: 1, PerHit: true}}
	for _, foe := range s.foes {
		e.Scores = append(e.Scores, maps.Score{Side: foe.ID, For: maps.Eliminated, Points: 1, PerHit: true})
	}
}
