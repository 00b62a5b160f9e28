package main

import (
	"math"
	"testing"
)

// yard has a wall, a fence, a rock, and a hut with one door and a locked window.
const yard = `format = 1
table = { width = 48, depth = 36 }
terrain = [
  { kind = "wall", points = [[10, 10], [10, 20]], thickness = 0.25 },
  { kind = "obstacle", points = [[10, 24], [10, 34]] },
  { kind = "rock", points = [[20, 2], [26, 2], [26, 8], [20, 8]] },
  { kind = "building", points = [[30, 20], [40, 20], [40, 30], [30, 30]] },
  { kind = "door", points = [[30, 24], [30, 26]] },
  { kind = "window", points = [[40, 24], [40, 26]], locked = true },
]
`

func TestMeasureSight(t *testing.T) {
	path := write(t, "yard.toml", yard)
	for y, want := range map[string]string{"5": "clear", "15": "hidden", "29": "cover"} {
		if got := result[sighting](t, "measure", path, "sight", "5,"+y, "15, "+y); got != (sighting{want, 9.016}) {
			t.Errorf("at y = %s got %+v, want %s", y, got, want)
		}
	}
}

func TestMeasurePath(t *testing.T) {
	path := write(t, "yard.toml", yard)
	// Round the wall's end: two tangents, two arcs about its corners, and its thickness.
	const radius = 0.492
	corner := math.Hypot(4.875, 5)
	detour := 2*math.Sqrt(corner*corner-radius*radius) + 2*radius*(math.Atan2(5, 4.875)+math.Asin(radius/corner)) + 0.25
	for _, c := range []struct {
		why, from, to string
		length        float64
	}{
		{"in the open", "2,2", "5,6", 5},
		{"over the fence", "5,29", "15,29", 10},
		{"round the wall", "5,15", "15,15", detour},
		{"into the shut hut", "25,25", "35,25", 0},
		{"into the wall", "5,15", "10,15", 0},
		{"out of the wall", "10,15", "5,15", 0},
		{"into the rock", "15,5", "23,5", 0},
		{"out of the rock", "23,5", "15,5", 0},
		{"from half in the wall", "9.8,15", "5,15", 0},
		{"from astride the fence", "10,29", "15,29", 5},
		{"nowhere, in the rock", "22,5", "22,5", 0},
		{"within the rock", "22,5", "24,5", 0},
	} {
		got := result[walk](t, "measure", path, "path", c.from, c.to)
		if got.Reachable != (c.length > 0) || math.Abs(got.Length-c.length) > 0.05 {
			t.Errorf("%s: got %+v, want length %.3f", c.why, got, c.length)
		}
	}
}
