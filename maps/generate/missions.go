package generate

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// mission is something to play on a built table.
type mission struct {
	write func(*lot)
	// share is the horde's budget, as a percentage of the survivors' cost, at
	// which scripted games in the theme come out about even.
	share int
}

// fetch sends the survivors from their car to the furthest building, and back.
func fetch(l *lot) {
	store := slices.MaxFunc(l.houses, func(a, b house) int {
		return cmp.Compare(a.origin.Dist(l.wayIn.origin), b.origin.Dist(l.wayIn.origin))
	})
	l.title("Out of Gas at %s", "Running on Empty at %s", "The Last Drop in %s")
	l.Synopsis = fmt.Sprintf("The car rolls to a stop in %s with the needle on empty. There is a can of gas outside the %s, and the engine was heard for miles.", l.place, store.name)
	car := l.add(physics.Prop, "car", l.wayIn.moved(inch, 0, l.Roll(-12, 12)).box(3800, 1700)...)
	car.ID, car.Name = "getaway-car", "The car"
	l.take(l.wayIn.origin, 4*inch)
	l.Zones = append(l.Zones,
		maps.Zone{ID: "roadside", Near: []maps.ID{car.ID}, Within: 3 * inch},
		maps.Zone{ID: "car", Near: []maps.ID{car.ID}, Within: physics.Contact})
	l.Items = []maps.Item{{ID: "gas-can", Name: "Gas can", Style: "gas-can", At: store.at(-1200, 0)}}
	l.Exits = []maps.Exit{{ID: "car", Name: "The car", Side: survivors, Zone: "car", Needs: []maps.ID{"gas-can"}, Together: true}}
	l.brief(survivors, "Fetch the gas can from the "+store.name+", bring it back to the car and drive away.", "roadside")
	l.brief(zombies, "Keep the survivors from the gas can, and bring them down before they refuel the car.", l.ambush()...)
	l.Scores = []maps.Score{
		{Side: survivors, For: maps.Escaped, Points: 1, PerHit: true},
		{Side: zombies, For: maps.Eliminated, Points: 1, PerHit: true},
	}
}

// crossing sends the survivors along the road, from one edge to the other.
func crossing(l *lot) {
	l.title("The Road Through %s", "No Stopping in %s", "One Way Out of %s")
	l.Synopsis = fmt.Sprintf("There is no going back, and the only road on runs through %s. It looks quiet from here. It is not.", l.place)
	l.brief(survivors, "Follow the road and get everyone you can off its far end.", l.circle("way-in", l.wayIn.at(-2*inch, 0), 3*inch))
	l.brief(zombies, "Cut the road and keep the survivors from its far end.", l.ambush()...)
	l.Exits = []maps.Exit{{ID: "road", Name: "The road out", Side: survivors, Zone: l.circle("way-out", l.wayOut.origin, 2*inch)}}
	risen := maps.Spawn{ID: "stragglers", Side: zombies, Zones: slices.Clone(l.Side(zombies).Deploy.Zones), Clear: 8 * inch, Ratings: slices.Clone(l.casting.Trickle)}
	if slices.ContainsFunc(l.Terrain, func(t maps.Terrain) bool { return t.Style == "gravestone" }) {
		l.Zones = append(l.Zones, maps.Zone{ID: "graves", Near: []maps.ID{"gravestone"}, Within: physics.Contact})
		risen.ID, risen.Zones = "risen", []maps.ID{"graves"}
	}
	l.Spawns = []maps.Spawn{risen}
	l.Scores = []maps.Score{
		{Side: survivors, For: maps.Escaped, Points: 1, PerHit: true},
		{Side: zombies, For: maps.Eliminated, Points: 1, PerHit: true},
	}
}

// siege shuts the survivors in the first building for a night.
func siege(l *lot) {
	home := l.houses[0]
	l.title("The Long Night in %s", "Dawn Comes Late to %s", "The Siege of %s")
	l.Synopsis = fmt.Sprintf("The %s in %s has thin walls and too many windows, but there is nowhere else before dark.", home.name, l.place)
	l.Night = true
	l.End.Turns = 12
	l.casting.Besiege(l.Side(survivors), l.Side(zombies))
	l.Zones = append(l.Zones, maps.Zone{ID: "indoors", Points: home.outline()})
	l.brief(survivors, "Bar the doors, search for anything useful and lose no more than one of you before dawn.", "indoors")
	l.brief(zombies, "Break into the "+home.name+" and bring down two survivors before dawn.", l.flanks()...)
	l.Spawns = []maps.Spawn{{ID: "drawn", Side: zombies, Zones: slices.Clone(l.Side(zombies).Deploy.Zones), Ratings: slices.Clone(l.casting.Trickle)}}
	l.search(false, l.casting.SiegeFinds)
	l.Scores = []maps.Score{
		{Side: survivors, For: maps.Lasted, Points: 1, Every: 4},
		{Side: zombies, For: maps.Eliminated, Points: 2},
	}
}

// hunt sets the survivors on two leaders, who call up more of the dead.
func hunt(l *lot) {
	l.title("Something Calls in %s", "The Shepherds of %s", "Silence %s")
	l.Synopsis = fmt.Sprintf("The dead of %s do not wander. Two of them stand apart and howl, and every howl brings more.", l.place)
	l.Night = l.oneIn(2)
	l.brief(survivors, "Search the buildings for help, then hunt down both Zombie Leaders.", l.circle("way-in", l.wayIn.at(-2*inch, 0), 3*inch))
	horde := l.brief(zombies, "Keep your Leaders safe while the horde they call wears the survivors down.", "first-lair", "second-lair")
	for i, y := range []physics.Length{4 * inch, tableSide - 4*inch} {
		at := physics.Point{X: l.length(34*inch, 43*inch), Y: y}
		for !l.free(at, inch) && at.X < tableSide-2*inch {
			at.X += inch
		}
		horde.Posts = append(horde.Posts, maps.Post{Member: maps.Member{Profile: l.casting.Leader}, At: at, Zone: l.circle(horde.Deploy.Zones[i], at, 4*inch)})
	}
	l.Spawns = []maps.Spawn{{ID: "called", Side: zombies, Zones: slices.Clone(horde.Deploy.Zones), Ratings: slices.Clone(l.casting.Trickle)}}
	l.search(true, l.casting.HuntFinds)
	l.Scores = []maps.Score{
		{Side: survivors, For: maps.Eliminated, Points: 3, Of: []string{string(l.casting.Leader)}},
		{Side: zombies, For: maps.Eliminated, Points: 1, Of: slices.Clone(l.casting.Heroes)},
		{Side: zombies, For: maps.Halved, Points: 3},
	}
}
