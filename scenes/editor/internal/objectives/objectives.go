package objectives

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/scoring"
	"deadair/maps"
	"deadair/maps/spots"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// Objective is a ready-made set of goals, zones and scores, which makes any table playable.
type Objective struct {
	Name, Help string
	rules      gamecore.Ruleset
	turns      int
	write      func(*builder)
}

// builder writes one objective. The first side is the heroes, and every other side is a foe.
type builder struct {
	Writer
	spots  *spots.Finder
	heroes *maps.Side
	foes   []*maps.Side
}

// List returns the objectives that a ruleset can play.
func List(rules gamecore.Ruleset) []Objective {
	vocabulary := rules.Vocabulary()
	if len(vocabulary.Usual.Sides) < 2 {
		return nil
	}
	list := []Objective{
		{"Escape", "Cross the table and get off the far side.", rules, 20, (*builder).escape},
		{"Fetch and flee", "Bring back the items on the table, or some supplies, then leave together.", rules, 30, (*builder).fetch},
		{"Hold out", "Stand in the middle, surrounded, for ten turns.", rules, 10, (*builder).holdOut},
		{"Wipe them out", "A straight fight, from opposite edges.", rules, 20, (*builder).wipeOut},
	}
	if vocabulary.ItemKind == maps.PlotPoint {
		list = append(list, Objective{"Five plot points", "A major one in the middle, and one in each quarter.", rules, vocabulary.Usual.Turns, (*builder).plotPoints})
	}
	return list
}

// Apply replaces the goals, exits, spawns, ending and scores, and the zones, items and posts
// that only they use. It keeps the table, the casts, and the story with all that it names.
func (o Objective) Apply(e *maps.Episode) {
	w := NewWriter(e, o.rules)
	w.clearObjective()
	w.matchSides()
	e.End.Turns = o.turns
	b := &builder{Writer: w, spots: spots.New(w.e), heroes: e.Side(w.vocabulary.Usual.Sides[0].ID)}
	for _, usual := range w.vocabulary.Usual.Sides[1:] {
		foe := e.Side(usual.ID)
		if foe.Share > 0 && foe.Fill != "" && usual.Share > 0 {
			foe.Share = usual.Share
		}
		b.foes = append(b.foes, foe)
	}
	o.write(b)
	if e.ByPoints() {
		scoring.PayVerdict(w.e, w.rules, scoring.Players(w.e, w.rules))
	}
}

// clearObjective takes away all that an objective sets. Items stay, as they may be the author's own, and so do zones that were not in use.
func (w Writer) clearObjective() {
	e := w.e
	before := e.Clone()
	e.Exits = nil
	e.Spawns = nil
	e.Scores = nil
	for i := range e.Sides {
		side := &e.Sides[i]
		side.Goal = ""
		side.Deploy = maps.Deployment{}
		draft.RemoveFunc(&side.Posts, func(p *maps.Post) bool { return p.Zone != "" && p.ID == "" && p.Name == "" })
	}
	draft.RemoveFunc(&e.Zones, func(z *maps.Zone) bool {
		return draft.Mentioned(before, maps.AZone, z.ID) && !draft.Mentioned(e, maps.AZone, z.ID)
	})
}

func (b *builder) escape() {
	b.startHeroes(b.at(8, 50))
	b.e.Exits = []maps.Exit{{ID: "way-out", Name: "The way out", Side: b.heroes.ID, Zone: b.zone("way-out", circle(b.spots.Near(b.at(96, 50)), 2))}}
	b.heroes.Goal = "Cross the table, and get everyone you can to the way out."
	b.startFoes("Bring them down before they reach the way out.", b.box(55, 10, 90, 90))
	b.scoreLives()
}

func (b *builder) fetch() {
	home := b.startHeroes(b.at(12, 50))
	e := b.e
	needs := b.unusedItems()
	if needs == nil {
		supplies := b.item("Supplies", maps.Carried, b.spots.Near(b.at(70, 50)))
		e.Items = append(e.Items, supplies)
		needs = []maps.ID{supplies.ID}
	}
	e.Exits = []maps.Exit{{ID: "camp", Name: "The camp", Side: b.heroes.ID, Zone: home, Needs: needs, Together: true}}
	b.heroes.Goal = "Fetch the supplies, bring them back to the camp and leave with everyone you can."
	b.startFoes("Bring them down before they get the supplies home.", b.box(40, 0, 100, 10), b.box(40, 90, 100, 100))
	b.scoreLives()
}

// unusedItems lists the things to carry that the author has placed, and that nothing names yet.
func (b *builder) unusedItems() (ids []maps.ID) {
	for _, it := range b.e.Items {
		if it.KindUnder(b.vocabulary.ItemKind) == maps.Carried && !draft.Mentioned(b.e, maps.AnItem, it.ID) {
			ids = append(ids, it.ID)
		}
	}
	return ids
}

func (b *builder) plotPoints() {
	draft.RemoveFunc(&b.e.Items, func(it *maps.Item) bool {
		return it.KindUnder(maps.PlotPoint) == maps.PlotPoint && !draft.Mentioned(b.e, maps.AnItem, it.ID)
	})
	b.start(b.heroes, circle(b.spots.Near(b.at(50, 98)), 6))
	b.heroes.Goal = "Search the plot points, and stay alive to keep them."
	for i, spot := range []struct {
		name string
		x, y int
	}{{"The prize", 50, 50}, {"North-west cache", 22, 22}, {"North-east cache", 78, 22}, {"South-west cache", 22, 78}, {"South-east cache", 78, 78}} {
		b.e.Items = append(b.e.Items, maps.Item{
			ID: draft.FreshID(b.e, maps.AnItem, maps.ID(fmt.Sprint("plot-", i+1))), Name: spot.name, Style: maps.ItemStyles()[0], At: b.spots.Near(b.at(spot.x, spot.y)), Major: i == 0,
		})
	}
}

func (b *builder) holdOut() {
	e := b.e
	b.startHeroes(b.at(50, 50))
	b.heroes.Goal = fmt.Sprintf("Stay alive for %d turns.", e.End.Turns)
	edges := maps.Zone{Near: draft.Edges(), Within: max(min(e.Table.Width, e.Table.Depth)/8, physics.Inch)}
	b.startFoes("Close in and bring them down before time runs out.", edges)
	e.Scores = []maps.Score{{Side: b.heroes.ID, For: maps.Lasted, Points: 1, Every: 2}}
	for _, foe := range b.foes {
		e.Scores = append(e.Scores, maps.Score{Side: foe.ID, For: maps.Eliminated, Points: 1}, maps.Score{Side: foe.ID, For: maps.Halved, Points: 3})
		if !b.info(foe.ID).Undead {
			continue
		}
		zones := foe.Deploy.Zones
		if zones == nil {
			zones = []maps.ID{b.zone("edges", edges)}
		}
		e.Spawns = append(e.Spawns, b.spawn(foe.ID, zones...))
	}
}

func (b *builder) wipeOut() {
	const goal = "Destroy the enemy, and lose as few of your own as you can."
	e := b.e
	b.start(b.heroes, b.box(0, 25, 15, 75))
	b.heroes.Goal = goal
	b.startFoes(goal, b.box(80, 10, 100, 90))
	// Each side's whole enemy is worth about the same, however many they are.
	sizes := make([]int, len(e.Sides))
	all := 0
	for i, side := range e.Sides {
		n, _, _ := SideOf(b.rules, side.ID)
		// A horde that the rules bring on counts as the heroes' equal.
		if b.info(side.ID).Uncast {
			n, _, _ = SideOf(b.rules, b.heroes.ID)
		}
		sizes[i] = b.rules.Casting().Review(e, n).Models
		all += sizes[i]
	}
	for i, side := range e.Sides {
		enemies := cmp.Or(all-sizes[i], 1)
		points := min(max((all-slices.Min(sizes)+enemies/2)/enemies, 1), maps.MaxScore)
		e.Scores = append(e.Scores, maps.Score{Side: side.ID, For: maps.Eliminated, Points: points})
	}
}

// startHeroes starts the heroes round a spot, from which everything else must be reachable.
func (b *builder) startHeroes(want physics.Point) maps.ID {
	at := b.spots.Near(want)
	b.spots.ReachableFrom(at)
	return b.start(b.heroes, circle(at, 3))
}

// startFoes gives every foe the same goal and the same starting zones, unless the rules move it.
func (b *builder) startFoes(goal string, zones ...maps.Zone) {
	var shared []maps.ID
	for _, foe := range b.foes {
		if b.info(foe.ID).Automatic {
			continue
		}
		for _, z := range zones[len(shared):] {
			shared = append(shared, b.zone(maps.ID(foe.ID)+"-start", z))
		}
		foe.Goal = goal
		foe.Deploy.Zones = slices.Clone(shared)
	}
}

// scoreLives scores each hero for their own side if they escape, and for the foes if they are lost.
func (b *builder) scoreLives() {
	e := b.e
	e.Scores = []maps.Score{{Side: b.heroes.ID, For: maps.Escaped, Points: 1, PerHit: true}}
	for _, foe := range b.foes {
		e.Scores = append(e.Scores, maps.Score{Side: foe.ID, For: maps.Eliminated, Points: 1, PerHit: true})
	}
}
