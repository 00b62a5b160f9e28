package draft

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

func encode(t *testing.T, e *maps.Episode) []byte {
	t.Helper()
	data, err := e.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// episodes returns the built-in episodes, or under -short only the first.
func episodes() []maps.Entry {
	if testing.Short() {
		return maps.Builtin()[:1]
	}
	return maps.Builtin()
}

// randomEdit makes any of the edits that the canvas can.
func randomEdit(e *maps.Episode, r *rand.Rand) {
	all := All(e)
	if len(all) == 0 {
		return
	}
	spot := func() physics.Point {
		return physics.Point{X: upTo(r, 60*physics.Inch) - 6000, Y: upTo(r, 60*physics.Inch) - 6000}
	}
	one := all[r.IntN(len(all))]
	some := []Ref{one, all[r.IntN(len(all))]}
	switch points := slices.Clone(one.Points(e)); r.IntN(7) {
	case 0:
		Move(e, Carried(e, some), plane.Turn(spot(), 360*r.Float64()))
	case 1:
		Delete(e, Attached(e, some)...)
	case 2:
		Paste(e, Moved(Copy(e, Carried(e, some)), plane.Shift(spot())))
	case 3:
		_ = Rename(e, one, []maps.ID{"", "north", "car", "tree", "yard"}[r.IntN(5)]) // a refusal is no edit
	case 4:
		if len(points) > 0 {
			points[r.IntN(len(points))] = spot()
			Reshape(e, one, points)
		}
	case 5:
		if one.List == Terrain && !e.Terrain[one.Index].Kind.IsLine() && RefuseKind(e, one.Index, physics.Rock) == "" {
			SetKind(e, one.Index, physics.Rock)
		}
	default:
		e.Title += "!"
	}
}

func TestAnySeriesOfEditsIsUndoneAndRedoneExactly(t *testing.T) {
	seeds := uint64(5)
	if testing.Short() {
		seeds = 1
	}
	for _, entry := range episodes() {
		for seed := range seeds {
			r, d := rand.New(rand.NewPCG(seed, 0)), New(entry.Episode)
			files := map[Revision][]byte{d.Revision(): encode(t, entry.Episode)}
			for range 80 {
				switch n := r.IntN(10); n {
				case 0:
					d.Undo()
				case 1:
					d.Redo()
				default:
					d.Merge([]string{"", "", "run"}[n%3], "edit", func(e *maps.Episode) { randomEdit(e, r) })
				}
				if files[d.Revision()] == nil {
					files[d.Revision()] = encode(t, d.Episode())
				}
			}
			last, steps := d.Revision(), 0
			for ; d.Dirty(); steps++ {
				d.Undo()
				if !bytes.Equal(encode(t, d.Episode()), files[d.Revision()]) {
					t.Fatalf("%s, seed %d: undo %d gave another file", entry.ID, seed, steps+1)
				}
			}
			for range steps {
				d.Redo()
			}
			if steps < 10 || !bytes.Equal(encode(t, d.Episode()), files[last]) {
				t.Errorf("%s, seed %d: redoing %d steps gave another file", entry.ID, seed, steps)
			}
		}
	}
}

// isFlag tells the flag on a part of a story that named a thing which has been deleted. That is a blank,
// or the old name where a blank would have another meaning.
func isFlag(e *maps.Episode, p maps.Problem) bool {
	var trigger, action int
	var key string
	if _, err := fmt.Sscanf(p.Key, "trigger[%d].do[%d].%s", &trigger, &action, &key); err == nil {
		if slices.ContainsFunc(e.Triggers[trigger].Do[action].Slots(), func(s maps.Slot) bool { return s.Key == key && s.Optional }) {
			return true
		}
	}
	return p.Cause == "this has yet to be chosen"
}

func TestNoEditLeavesANameThatLeadsNowhere(t *testing.T) {
	for _, entry := range episodes() {
		for _, r := range All(entry.Episode) {
			e := entry.Episode.Clone()
			Delete(e, r)
			if problems := slices.DeleteFunc(e.Check(), func(p maps.Problem) bool { return isFlag(e, p) }); len(problems) > 0 {
				t.Errorf("%s without %v: %v", entry.ID, r, problems)
			}
		}
		e, r := entry.Episode.Clone(), rand.New(rand.NewPCG(1, 0))
		for range 400 {
			randomEdit(e, r)
			for _, p := range e.Check() {
				if !strings.HasSuffix(p.Key, ".points") && !strings.HasSuffix(p.Key, ".at") && !isFlag(e, p) {
					t.Fatalf("%s: %+v", entry.ID, p)
				}
			}
		}
	}
}

func TestDeletingSaysWhatElseHasChanged(t *testing.T) {
	e := &maps.Episode{
		Terrain:  []maps.Terrain{{Piece: physics.Piece{Kind: physics.Building}, ID: "barn"}},
		Zones:    []maps.Zone{{ID: "yard", Near: []maps.ID{"barn"}}},
		Searches: []maps.Search{{ID: "loft", In: "barn"}},
		Exits:    []maps.Exit{{ID: "gate", Zone: "yard"}},
	}
	want := []string{"the search “Loft” is gone", "the zone “Yard” is gone", "the exit “Gate” is gone"}
	if got := Delete(e, Ref{}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestARunOfEditsIsOneStepUntilItIsSaved(t *testing.T) {
	d := New(&maps.Episode{})
	write := func(letter string) { d.Merge("title", "type", func(e *maps.Episode) { e.Title += letter }) }
	write("a")
	write("b")
	d.MarkSaved()
	write("c")
	d.Edit("nothing", func(*maps.Episode) {})
	d.Undo()
	if d.Episode().Title != "ab" || d.Dirty() {
		t.Errorf("one undo left %q", d.Episode().Title)
	}
	d.Undo()
	if d.Episode().Title != "" || !d.Dirty() {
		t.Errorf("two left %q", d.Episode().Title)
	}
}

func upTo(r *rand.Rand, l physics.Length) physics.Length { return physics.Length(r.IntN(int(l))) }
