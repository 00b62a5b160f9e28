package editor

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/pelletier/go-toml/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/store"
)

// Each episode is stripped to its terrain and made again with the mouse and the keys.
func TestTheFormsRebuildEveryBuiltInEpisodeAndReachEveryKey(t *testing.T) {
	reached := map[string]bool{}
	for i, entry := range maps.Builtin() {
		t.Run(string(entry.ID), func(t *testing.T) {
			file, err := maps.Open(string(entry.ID))
			if err != nil {
				t.Fatal(err)
			}
			want := file.Episode
			if i == 0 { // No built-in episode gives up an effect or lowers an attribute.
				want.Sides[0].Models[1].Without, want.Sides[0].Models[1].Lower = []maps.EffectID{"leader"}, []maps.StatID{"agi"}
			}
			a := newAuthor(t, &maps.Episode{Table: maps.Table{Width: maps.MaxTable, Depth: maps.MaxTable, Ground: "dirt"}, Terrain: want.Terrain})
			start := a.file(a.episode())
			a.rebuild(want)
			if diff := cmp.Diff(a.file(unnamed(want)), a.file(unnamed(a.episode()))); diff != "" {
				t.Errorf("-built in +rebuilt:\n%s", diff)
			}
			var tree map[string]any
			if err := toml.Unmarshal([]byte(a.file(a.episode())), &tree); err != nil {
				t.Fatal(err)
			}
			noteKeys(reached, "", tree)
			for _, more := a.draft.Undoable(); more; _, more = a.draft.Undoable() {
				a.draft.Undo()
			}
			if a.file(a.episode()) != start {
				t.Error("undoing it all did not bring the map back")
			}
		})
	}
	data, err := os.ReadFile("../../docs/episode.schema.json")
	var root schemaNode
	if err != nil || json.Unmarshal(data, &root) != nil || len(root.Properties) == 0 {
		t.Fatal("the schema cannot be read:", err)
	}
	for _, key := range root.keys("") {
		// The Terrain tab and the File menu have these.
		if !reached[key] && !strings.HasPrefix(key, ".terrain") && key != ".table.picture" {
			t.Errorf("no form has set %s", key)
		}
	}
}

type schemaNode struct {
	Properties map[string]*schemaNode
	Items      *schemaNode
}

func (n *schemaNode) keys(path string) (keys []string) {
	if n.Items != nil {
		return n.Items.keys(path)
	}
	for name, child := range n.Properties {
		keys = append(append(keys, path+"."+name), child.keys(path+"."+name)...)
	}
	return keys
}

func noteKeys(keys map[string]bool, path string, node any) {
	keys[path] = true
	switch node := node.(type) {
	case map[string]any:
		for name, child := range node {
			noteKeys(keys, path+"."+name, child)
		}
	case []any:
		for _, child := range node {
			noteKeys(keys, path, child)
		}
	}
}

// unnamed takes away the ids that the forms make up, and that nothing mentions.
func unnamed(e *maps.Episode) *maps.Episode {
	e = e.Clone()
	for i := range e.Exits {
		e.Exits[i].ID = "exit"
	}
	for i := range e.Searches {
		e.Searches[i].ID = "search"
	}
	for i := range e.Spawns {
		e.Spawns[i].ID = "spawn"
	}
	return e
}

func (a *author) rebuild(want *maps.Episode) {
	rules, err := a.app.Rulesets.For(want)
	if err != nil {
		a.t.Fatal(err)
	}
	words := rules.Vocabulary()
	a.write("Title", want.Title)
	a.write("Synopsis", want.Synopsis)
	a.enter("Width", want.Table.Width)
	a.enter("Depth", want.Table.Depth)
	a.click("Ground", objectives.Label(want.Table.Ground), "Ruleset", words.Name)
	a.tickIf(want.Night, "Night")
	for _, special := range want.Specials {
		a.click(a.word(string(special)))
	}
	for a.click("Zones"); len(a.episode().Zones) > 0; {
		a.click("Delete " + objectives.Label(a.episode().Zones[0].ID))
	}
	for _, z := range want.Zones {
		a.rebuildZone(want, z)
	}
	a.rebuildFeatures(want)
	a.click("Sides")
	rules = rules.For(want)
	if players, _, _ := gamecore.Players(rules); len(want.Sides) != len(a.episode().Sides) {
		a.click("Players", strconv.Itoa(players))
	}
	for i, side := range want.Sides {
		if len(want.Sides) > 3 {
			a.click("Side")
		}
		a.click(a.word(string(side.ID)))
		a.write("Goal", side.Goal)
		switch {
		case !words.Leagues:
			a.click("Sets up", [...]string{"First", "Second"}[i])
			a.rebuildSide(side)
		case !rules.Sides()[slices.IndexFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return s.ID == side.ID })].Uncast:
			if rules.Casting().Currency() != "" {
				a.enter("Budget", side.Budget)
			}
			for _, zone := range side.Deploy.Zones {
				a.click("Starts in", objectives.Label(zone))
			}
			a.loadCast(side)
		}
	}
	a.click("Ending")
	a.enter("Last turn", want.End.Turns)
	for i, s := range want.Scores {
		if i < len(a.episode().Scores) { // an exit comes with its points
			a.click("Delete Survivors: 1 point")
		}
		a.click("Add victory points", "Scored by", a.word(string(s.Side)), "For", map[maps.Feat]string{
			maps.Escaped: "Getting away", maps.Eliminated: "Enemies lost", maps.Halved: "Halving the enemy", maps.Lasted: "Lasting",
		}[s.For])
		a.enter("Points", s.Points)
		if s.Every > 0 {
			a.enter("Every", s.Every)
		}
		for _, of := range s.Of {
			a.click("Counting", a.word(of))
		}
		if s.PerHit {
			a.click("Times the model's Hits")
		}
	}
}

// word returns what the ruleset calls an id.
func (a *author) word(id string) string {
	v, names := a.rules().Vocabulary(), map[string]string{"": "Nothing"}
	for _, w := range v.Specials {
		names[string(w.ID)] = w.Name
	}
	for _, w := range v.Finds {
		names[string(w.ID)] = w.Name
	}
	for _, w := range v.Ranks {
		names[w.ID] = w.Name
	}
	for i, side := range a.rules().Sides() {
		names[string(side.ID)] = side.Name
		for _, role := range a.rules().Casting().Roles(gamecore.Side(i)) {
			names[string(role.Profile)] = role.Name
		}
	}
	return names[id]
}

func landmark(e *maps.Episode, id maps.ID) string {
	switch i := slices.IndexFunc(e.Terrain, func(t maps.Terrain) bool { return t.ID == id }); {
	case slices.Contains([]maps.ID{maps.North, maps.East, maps.South, maps.West}, id):
		return "The " + string(id) + " edge"
	case i < 0:
		return "Any " + strings.ReplaceAll(string(id), "-", " ")
	case e.Terrain[i].Name != "":
		return e.Terrain[i].Name
	}
	return objectives.Label(id)
}

func (a *author) rebuildZone(want *maps.Episode, z maps.Zone) {
	last := func() *maps.Zone { return &a.episode().Zones[len(a.episode().Zones)-1] }
	a.click("Add a zone")
	a.enter("Name", objectives.Label(z.ID))
	switch objectives.ShapeOf(&z) {
	case objectives.Circle:
		a.enter("Radius", z.Within)
		a.enterSpot("Centre", *z.At)
	case objectives.Near:
		a.click("Shape", "Near edges or terrain")
		usual := last().Near[0]
		for i, id := range z.Near {
			if i > 0 || id != usual {
				a.click("Near", landmark(want, id))
			}
			if i == 0 && id != usual {
				a.click("Drop " + landmark(want, usual))
			}
		}
		a.enter("Within", z.Within)
	case objectives.Outline:
		a.click("Shape", "An outline")
		// A corner is refused while it would cross the others, so some take a second try.
		for try := 0; try < len(z.Points) && !slices.Equal(last().Points, z.Points); try++ {
			for i, p := range z.Points {
				a.enterSpot(fmt.Sprint("Corner ", i+1), p)
			}
		}
	}
}

func (a *author) rebuildFeatures(want *maps.Episode) {
	// dropSpare deletes the zone that came with what was just added.
	dropSpare := func(name string) { a.click("Zones", "Delete "+name, "Features") }
	a.click("Features")
	for _, it := range want.Items {
		add := "Add a thing to carry"
		if a.rules().Vocabulary().Plots {
			add = "Add a plot point"
		}
		a.click(add, "Looks like", objectives.Label(it.Style))
		if it.Major {
			a.click("Major")
		}
		a.write("Name", it.Name)
		a.enterSpot("Starts at", it.At)
	}
	for _, x := range want.Exits {
		a.click("Add an exit", "Used by", a.word(string(x.Side)), "Where")
		if x.Zone != "" {
			a.click(objectives.Label(x.Zone))
		} else {
			a.click("A gate across the table")
			a.enter("Gate width", x.Across)
		}
		a.write("Name", x.Name)
		if i := slices.IndexFunc(want.Items, func(it maps.Item) bool { return it.ID == x.Needs }); i >= 0 {
			a.click("Needs", want.Items[i].Name)
		}
		a.tickIf(x.Together, "All leave together")
		if x.Together {
			a.tickIf(x.Spares, "Those left behind are spared")
		}
		dropSpare("Way out")
	}
	for _, x := range want.Searches {
		a.click("Add a place to search", "Inside", landmark(want, x.In))
		a.write("Name", x.Name)
		a.tickIf(x.Once, "Only one search")
		for i, find := range x.Finds {
			a.click(fmt.Sprint("On a ", i+1), a.word(string(find)))
		}
	}
	for _, x := range want.Spawns {
		a.click("Add a spawn point", "Reinforces", a.word(string(x.Side)))
		for _, zone := range x.Zones {
			a.click("Arrive in", objectives.Label(zone))
		}
		a.enter("Clear of enemies", x.Clear)
		for i, ratings := range x.Ratings {
			a.enter(fmt.Sprint("On a ", i+1), ratings)
		}
		dropSpare("Spawn point")
	}
}

func (a *author) rebuildSide(side maps.Side) {
	a.click("Budget")
	switch {
	case side.Budget > 0:
		a.click("A fixed amount")
		a.enter("Amount", side.Budget)
	case side.Share > 0:
		a.click("A share of the enemy's")
		a.enter("Share", side.Share)
	default:
		a.click("No limit")
	}
	a.click("Spend the rest on", a.word(string(side.Fill)))
	a.enter("Fewest models", side.MinModels)
	a.enter("Most models", side.MaxModels)
	for _, zone := range side.Deploy.Zones {
		a.click("Starts in", objectives.Label(zone))
	}
	a.tickIf(side.Deploy.Evenly, "Shared evenly among the zones")
	a.tickIf(side.Deploy.Choose, "The side picks one zone")
	a.enter("Least gap", side.Deploy.Apart)
	a.enter("Greatest gap", side.Deploy.Together)
	for _, post := range side.Posts {
		a.click("Add a post", "Model", a.word(string(post.Profile)))
		if post.Zone != "" {
			a.click("Keeps", objectives.Label(post.Zone))
		}
		if post.Unless != "" {
			a.click("Left out", objectives.Label(post.Unless))
		}
		a.enterSpot("Stands at", post.At)
	}
	if len(side.Posts) > 0 {
		a.enter("Near its posts", side.Deploy.NearPosts)
	}
	a.loadCast(side)
}

// loadCast opens a saved cast: the builder's own tests hire models and take options.
func (a *author) loadCast(side maps.Side) {
	title := "Saved " + string(side.ID)
	if _, err := a.app.Folder.SaveCast(maps.Cast{Title: title, Rules: a.rules().ID(), Side: side.ID, Models: side.Models}, store.CastOrigin{}); err != nil {
		a.t.Fatal(err)
	}
	a.click("Edit the cast", "Saved casts", title)
	a.press(ebiten.KeyEscape)
}
