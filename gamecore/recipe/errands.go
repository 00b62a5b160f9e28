package recipe

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

func (w *writer) gate() {
	const half = 2 * inch
	middle := w.site(half)
	fence := oblong(middle, 2*half, 2*half)
	w.piece("", maps.NewTerrain(physics.Wall, "brick", append(fence, fence[0])...))
	door := w.door("bars", middle, half)
	door.Locked = true
	gate := w.piece("Yard gate", door)
	supplies := w.item(maps.Item{Name: "Supplies", Style: "crate", At: middle})

	w.at = door.Points[0].Add(physics.Point{X: inch, Y: (door.Points[0].Y - middle.Y) / 2})
	lever := maps.Switch{ID: w.id("Gate lever"), Name: "Gate lever", Style: "lever", At: w.finder().Near(w.away(middle))}
	w.e.Switches = append(w.e.Switches, lever)
	w.trigger(maps.Trigger{
		Name: "The gate opens", When: when{{Kind: maps.IfUsed, Thing: lever.ID}},
		Do: do{{Kind: maps.DoUnlock, Thing: gate}, caption("Across the way, a bolt slides back.")},
	})
	w.objective(maps.Objective{Text: "Work the lever", When: when{{Kind: maps.IfUsed, Thing: lever.ID}}, Points: 1})
	w.objective(maps.Objective{Text: "Take the supplies from the yard", When: when{holds(w.living(), supplies)}, Points: 3})
}

func (w *writer) cans() {
	finder := w.finder()
	stop := w.vehicle("The car", "car", 38*inch/10, 17*inch/10)
	var cans []maps.ID
	var delivered when
	for i, near := range []physics.Point{w.across(25, 25), w.across(75, 35), w.across(50, 80)} {
		cans = append(cans, w.item(maps.Item{Name: fmt.Sprint("Fuel can ", i+1), Style: "gas-can", At: finder.Near(near)}))
		delivered = append(delivered, maps.Condition{Kind: maps.IfItemIn, Thing: cans[i], Zone: stop})
	}
	w.objective(maps.Objective{Text: "Bring three cans of fuel to the car", When: delivered, Points: 3})
	w.exit(maps.Exit{Name: "The car", Zone: stop, Needs: cans, Together: true})
}

func (w *writer) keys() {
	places := w.buildings()
	stop := w.vehicle("The truck", "pickup", 4*inch, 19*inch/10)
	shops := []struct {
		name string
		near physics.Point
	}{{"Bakery", w.across(20, 20)}, {"Hardware", w.across(80, 25)}, {"Laundry", w.across(50, 80)}}
	var searches []maps.ID
	for i, shop := range shops {
		if i < len(places) {
			searches = append(searches, w.searchOf(&w.e.Terrain[places[i]]))
		} else {
			searches = append(searches, w.shop(shop.name, shop.near))
		}
	}
	keys := w.item(maps.Item{Name: "Truck keys", Style: "keys", HiddenIn: searches})
	w.trigger(maps.Trigger{Name: "The keys are found", When: when{holds(w.living(), keys)}, Do: do{say(w.living(), "Got them. Everyone back to the truck.")}})
	w.objective(maps.Objective{Text: "Find the truck keys", When: when{holds(w.living(), keys)}, Points: 3})
	w.exit(maps.Exit{Name: "The truck", Zone: stop, Needs: []maps.ID{keys}, Together: true})
}

// buildings returns the indices of those that can be walked into, the nearest first.
func (w *writer) buildings() (found []int) {
	finder := w.finder()
	middle := func(i int) physics.Point { return physics.Polygon(w.e.Terrain[i].Points).Centre() }
	for i, t := range w.e.Terrain {
		if t.Kind == physics.Building && len(t.Points) > 2 && finder.Reaches(middle(i)) {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(middle(a).Dist(w.at), middle(b).Dist(w.at)) })
	return found
}

// shop builds one, or marks a hiding place if there is no room. It returns the search that is made there.
func (w *writer) shop(name string, near physics.Point) maps.ID {
	const half = 2 * inch
	middle, ok := w.plot(near, half)
	if !ok {
		return w.search(hidingPlace, w.circle(hidingPlace, near))
	}
	shop := maps.NewTerrain(physics.Building, "shop", oblong(middle, 2*half, 2*half)...)
	shop.Text = name
	built := w.piece(name, shop)
	w.piece("", w.door("glass", middle, half))
	return w.search(name, built)
}

const hidingPlace = "Hiding place"

// searchOf returns the search that is made in a building, and first adds one if there is none.
func (w *writer) searchOf(building *maps.Terrain) maps.ID {
	if building.ID == "" {
		building.ID = w.id(hidingPlace)
	}
	if i := slices.IndexFunc(w.e.Searches, func(s maps.Search) bool { return s.In == building.ID }); i >= 0 {
		return w.e.Searches[i].ID
	}
	return w.search(cmp.Or(building.Name, building.ID.InWords()), building.ID)
}

func (w *writer) search(name string, place maps.ID) maps.ID {
	s := maps.Search{ID: w.id("Search"), Name: name, In: place, Once: true}
	w.e.Searches = append(w.e.Searches, s)
	return s.ID
}
