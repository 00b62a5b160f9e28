package draft

import (
	"reflect"
	"testing"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

func TestAClipComesBackFromItsTextAsItWas(t *testing.T) {
	for _, entry := range maps.Builtin() {
		file, err := maps.Parse("", entry.Source())
		if err != nil {
			t.Fatal(err)
		}
		e := file.Episode
		all := All(e)
		for i := 0; i < len(all); i += 7 {
			refs := all[i:]
			text, _ := ClipText(e, Copy(e, refs))
			clip, err := ParseClip(text)
			if err != nil {
				t.Fatalf("%s: %v", e.Title, err)
			}
			direct, byText := e.Clone(), e.Clone()
			Paste(direct, Copy(e, refs))
			Paste(byText, clip)
			if !reflect.DeepEqual(direct, byText) || DropForeignPosts(e, clip) > 0 {
				t.Fatalf("%s: the things from %v on have changed on their way through\n%s", e.Title, refs[0], text)
			}
			if len(all) > 70 {
				i += len(all) / 3
			}
		}
	}
}

func TestPostsOfOtherRulesAreLeftOut(t *testing.T) {
	sides := []maps.Side{{ID: "dead", Posts: make([]maps.Post, 2)}, {ID: "living", Posts: make([]maps.Post, 1)}}
	for rules, want := range map[maps.RulesID]int{"same": 1, "other": 3} {
		clip := (&maps.Episode{Rules: "same", Sides: sides}).Clone()
		if got := DropForeignPosts(&maps.Episode{Rules: rules, Sides: sides[:1]}, clip); got != want || len(All(clip)) != 3-want {
			t.Errorf("under the %s rules %d posts are dropped, want %d", rules, got, want)
		}
	}
}

func FuzzPaste(f *testing.F) {
	const head = "format = 2\nrules = \"r\"\n[table]\nwidth = 48\ndepth = 48\n"
	for _, things := range []string{
		"[[terrain]]\nid = \"north\"\nkind = \"wall\"\npoints = [[1, 1], [9, 1]]\n[[zone]]\nid = \"z\"\nnear = [\"north\", \"gone\"]",
		"[[terrain]]\nkind = \"building\"\npoints = []",
		"[[item]]\nid = \"key\"\nhidden_in = [\"nowhere\"]\n[[item]]\nid = \"key\"\nat = [1, 1]",
		"[[zone]]\nid = \"\"\n[[search]]\nid = \"s\"\nin = \"\"",
		"[[side]]\nid = \"dead\"\n[[side.post]]\nprofile = \"p\"\nat = [2, 2]\nzone = \"z\"",
	} {
		f.Add(head + things)
	}
	f.Fuzz(func(t *testing.T, text string) {
		clip, err := ParseClip(text)
		if err != nil {
			return
		}
		d := New(&maps.Episode{Rules: "r", Sides: []maps.Side{{ID: "dead"}}, Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}})
		DropForeignPosts(d.Episode(), clip)
		clip = Moved(clip, plane.Shift(Table(d.Episode()).Middle().Sub(Bounds(clip, All(clip)).Middle())))
		for range 2 {
			if RefuseAdd(d.Episode(), clip) == "" {
				d.Edit("paste", func(e *maps.Episode) { Paste(e, clip) })
			}
		}
		if _, err := d.Episode().Revise(nil); err != nil {
			t.Errorf("the episode cannot be saved: %v", err)
		}
	})
}
