package draft

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

// depot returns an episode in which every kind of thing is named from every place that can name it.
func depot(t *testing.T) *maps.Episode {
	t.Helper()
	file, err := maps.Open("../../testdata/story.toml")
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

func TestEveryMentionFollowsARename(t *testing.T) {
	for noun, id := range declarations(depot(t)) {
		if *id == "" || noun == maps.ASide {
			continue
		}
		e := depot(t)
		want := strings.ReplaceAll(string(encode(t, e)), fmt.Sprintf("%q", *id), `"renamed"`)
		RenameID(e, noun, *id, "renamed")
		// A change of length may wrap a line elsewhere.
		if diff := cmp.Diff(squeezed(want), squeezed(string(encode(t, e)))); diff != "" {
			t.Errorf("the %s %q: -want +got\n%s", noun, *id, diff)
		}
	}
}

// squeezed returns a file's words, without the punctuation of its lists.
func squeezed(file string) []string {
	return strings.FieldsFunc(file, func(r rune) bool { return strings.ContainsRune(" \n,[]", r) })
}

func TestARenameLeavesAloneOtherThingsOfThatID(t *testing.T) {
	e := depot(t)
	RenameID(e, maps.AnItem, "flare", "yard")
	FollowName(e, maps.AnItem, "yard", "A red flare")
	if got := e.Triggers[2].When[2]; got.Thing != "a-red-flare" || got.Zone != "yard" || len(e.Check()) > 0 {
		t.Errorf("the condition is %+v, and the problems are %v", got, e.Check())
	}
}

// deletions returns, by a description, a way to delete each thing of an episode.
func deletions(e *maps.Episode) map[string]func(*maps.Episode) []string {
	all := map[string]func(*maps.Episode) []string{}
	for _, r := range All(e) {
		all[string(r.ID(e))] = func(e *maps.Episode) []string { return Delete(e, r) }
	}
	add := func(list string, n int, remove func(*maps.Episode, int)) {
		for i := range n {
			all[fmt.Sprint(list, " ", i)] = func(e *maps.Episode) []string { return Removing(e, func() { remove(e, i) }) }
		}
	}
	add("search", len(e.Searches), func(e *maps.Episode, i int) { Remove(&e.Searches, i) })
	add("trigger", len(e.Triggers), func(e *maps.Episode, i int) { Remove(&e.Triggers, i) })
	add("objective", len(e.Objectives), func(e *maps.Episode, i int) { Remove(&e.Objectives, i) })
	add("named model", 1, func(e *maps.Episode, i int) { Remove(&e.Sides[0].Models, i) })
	return all
}

func TestADeletionMendsOrFlagsAllThatNamedTheThing(t *testing.T) {
	rules, err := rulesets.All().For(depot(t))
	if err != nil {
		t.Fatal(err)
	}
	for what, remove := range deletions(depot(t)) {
		var notes []string
		d := New(depot(t))
		d.Edit(what, func(e *maps.Episode) { notes = remove(e) })
		e := d.Episode()
		flagged := map[string]bool{}
		for _, p := range append(e.Check(), rules.Check(e)...) {
			owner, field, _ := strings.Cut(p.Key, ".")
			flagged[owner] = true
			if !slices.ContainsFunc([]string{"when", "do", "shown"}, func(list string) bool { return strings.HasPrefix(field, list) }) {
				t.Errorf("without %s, something outside the story is broken: %+v", what, p)
			}
		}
		told := slices.DeleteFunc(notes, func(note string) bool { return !strings.Contains(note, "needs a new choice") })
		if len(told) != len(flagged) {
			t.Errorf("without %s, the checks flag %v and the author is told %q", what, flagged, told)
		}
		file, err := maps.ParseDraft(what, encode(t, e))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(e, file.Episode); diff != "" {
			t.Errorf("without %s: -saved +opened\n%s", what, diff)
		}
	}
}

func TestDeletingAZoneDoesNotWidenAnActionToTheWholeTable(t *testing.T) {
	e := depot(t)
	lane, _ := Zones.Find(e, "back-lane")
	Delete(e, lane)
	if a := e.Triggers[2].Do[1]; a.Zone == "" || FreshID(e, maps.AZone, a.Zone) == a.Zone {
		t.Errorf("the action is %+v, or a new zone could take its place unasked", a)
	}
}

func TestAnItemWithNoHidingPlaceLeftLiesInTheFirst(t *testing.T) {
	e := depot(t)
	building, _ := Terrain.Find(e, "depot")
	yard, _ := Zones.Find(e, "yard")
	want := building.Middle(e)
	Delete(e, building, yard)
	if fuse := e.Items[0]; fuse.HiddenIn != nil || fuse.At != want {
		t.Errorf("the fuse is %+v, want it at %v", fuse, want)
	}
}

func TestWhatIsOnARoofFollowsItUpAndComesDownWithoutIt(t *testing.T) {
	d := New(depot(t))
	expect := func(want physics.Storeys) {
		t.Helper()
		e := d.Episode()
		if got := []physics.Storeys{e.Items[1].Level, e.Sides[0].Posts[0].Level, e.Exits[0].Level}; !slices.Equal(got, []physics.Storeys{want, want, want}) {
			t.Errorf("the item, the post and the exit are on levels %v, want %d", got, want)
		}
	}
	d.Edit("raise the roof", func(e *maps.Episode) { e.Terrain[0].Height = 3 })
	expect(3)
	d.Edit("delete the building", func(e *maps.Episode) { Delete(e, Ref{List: Terrain}) })
	expect(0)
}

func TestASearchedPieceStaysSomewhereToStand(t *testing.T) {
	for _, kind := range physics.Kinds() {
		e := depot(t)
		if kind.IsLine() || RefuseKind(e, 0, kind) != "" {
			continue
		}
		SetKind(e, 0, kind)
		if slices.ContainsFunc(e.Check(), func(p maps.Problem) bool { return strings.HasPrefix(p.Key, "search") }) {
			t.Errorf("it may become a %s: %v", kind, e.Check())
		}
	}
}
