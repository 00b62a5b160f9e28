package editor

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/pelletier/go-toml/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
)

// Each episode is stripped to its terrain and made again with the mouse and the keys.
func TestTheFormsRebuildEveryBuiltInEpisodeAndReachEveryKey(t *testing.T) {
	slowtest.Skip(t)
	reached := map[string]bool{}
	for i, entry := range episodes() {
		if len(entry.Episode.Triggers) > 0 {
			continue // the Story tab's tests build Mall Rats
		}
		t.Run(string(entry.ID), func(t *testing.T) {
			file, err := maps.Open(string(entry.ID))
			if err != nil {
				t.Fatal(err)
			}
			want := file.Episode
			if i == 0 { // No built-in episode gives up an effect or lowers an attribute.
				want.Sides[0].Models[1].Without, want.Sides[0].Models[1].Lower = []maps.EffectID{"leader"}, []maps.StatID{"agi"}
			}
			u := newFormUser(t, &maps.Episode{Table: maps.Table{Width: maps.MaxTable, Depth: maps.MaxTable, Ground: "dirt"}, Terrain: want.Terrain})
			start := u.file(u.episode())
			u.rebuild(want)
			if diff := cmp.Diff(u.file(unnamed(want)), u.file(unnamed(u.episode()))); diff != "" {
				t.Errorf("-built in +rebuilt:\n%s", diff)
			}
			u.noteKeys(reached)
			for _, more := u.workspace.Draft.Undoable(); more; _, more = u.workspace.Draft.Undoable() {
				u.workspace.Draft.Undo()
			}
			if u.file(u.episode()) != start {
				t.Error("undoing it all did not bring the map back")
			}
		})
	}
	if testing.Short() {
		return // one episode does not reach every key
	}
	u := atShop(t, rulesets.All()[0])
	u.setWhatNoBuiltInEpisodeHas(reached)
	data, err := os.ReadFile("../../docs/episode.schema.json")
	var root schemaNode
	if err != nil || json.Unmarshal(data, &root) != nil || len(root.Properties) == 0 {
		t.Fatal("the schema cannot be read:", err)
	}
	// The Terrain, Story and Characters tabs and the File menu have these.
	elsewhere := regexp.MustCompile(`^\.(terrain|trigger|objective|profile|weapon|cards|table\.picture)|\.(when|post\.id)$`)
	for _, key := range root.keys("") {
		if !reached[key] && !elsewhere.MatchString(key) {
			t.Errorf("no form has set %s", key)
		}
	}
}

// setWhatNoBuiltInEpisodeHas uses the forms of the keys that are left, and notes those keys.
func (u *formUser) setWhatNoBuiltInEpisodeHas(reached map[string]bool) {
	u.click("Features", "Add a switch", "Looks like", "Radio", "Needs", "A new thing to carry")
	u.enterSpot("Stands at", onTheShop)
	u.click("The roof", "Supplies")
	u.enterSpot("Starts at", onTheShop)
	u.click("The roof", "Add a place to search", "Add a thing to carry", "Hidden in", "Shop", "Add an exit", "Zones", "Way out")
	u.enterSpot("Centre", onTheShop)
	u.click("Features", "The roof", "Add a spawn point", "Buys", "Rager", "Sides", "Opponent", app.LevelButton(gamecore.Scripted).Label)
	u.click("Add a post", "Model", "Natural Leader", "Waits to join")
	u.write("Name", "The mayor")
	u.enterSpot("Stands at", onTheShop)
	u.click("The roof")
	for _, taken := range []func(maps.Member) int{
		func(m maps.Member) int { return len(m.Weapons) }, func(m maps.Member) int { return len(m.Improve) },
		func(m maps.Member) int { return len(m.Effects) }, func(m maps.Member) int { return len(m.Without) },
		func(m maps.Member) int { return len(m.Raise) }, func(m maps.Member) int { return len(m.Lower) },
	} {
		u.takePostOption(taken)
		u.noteKeys(reached)
	}
	u.click("Basics", "Poster", words.Label(maps.Motifs()[0]))
	u.click("Ruleset", "Pulp Alley") // under which a thing to carry must say so
	u.noteKeys(reached)
}

// takePostOption gives the first post the first option that adds to one of its lists.
func (u *formUser) takePostOption(taken func(maps.Member) int) {
	post := u.episode().Sides[0].Posts[0].Member
	post.Count = 1
	for _, group := range u.rules().Casting().Choices(post) {
		for _, choice := range group.Choices {
			if choice.Taken < choice.Most && taken(choice.More) > taken(post) {
				u.click(group.Title, choice.Text)
				return
			}
		}
	}
}

// noteKeys adds to a set the keys of the draft's file.
func (u *formUser) noteKeys(keys map[string]bool) {
	var tree map[string]any
	if err := toml.Unmarshal([]byte(u.file(u.episode())), &tree); err != nil {
		u.t.Fatal(err)
	}
	noteKeys(keys, "", tree)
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

func (u *formUser) rebuild(want *maps.Episode) {
	rules, err := u.app.Rulesets.For(want)
	if err != nil {
		u.t.Fatal(err)
	}
	vocabulary := rules.Vocabulary()
	u.write("Title", want.Title)
	u.write("Synopsis", want.Synopsis)
	u.enter("Width", want.Table.Width)
	u.enter("Depth", want.Table.Depth)
	u.click("Ground", words.Label(want.Table.Ground), "Ruleset", vocabulary.Name)
	if len(want.Book.Profiles) > 0 {
		u.doElsewhere(func(e *maps.Episode) { e.Book = want.Book })
	}
	u.tickIf(want.Night, "Night")
	for _, special := range want.Specials {
		u.click(u.word(string(special)))
	}
	for u.click("Zones"); len(u.episode().Zones) > 0; {
		u.click("Delete " + words.Label(u.episode().Zones[0].ID))
	}
	for _, z := range want.Zones {
		u.rebuildZone(want, z)
	}
	u.rebuildFeatures(want)
	u.click("Sides")
	rules = rules.For(want)
	if players, _, _ := gamecore.Players(rules); len(want.Sides) != len(u.episode().Sides) {
		u.click("Players", strconv.Itoa(players))
	}
	if want.Solo.Opponent != "" {
		u.click("Opponent", app.LevelButton(gamecore.Level(want.Solo.Opponent)).Label)
	}
	for i, side := range want.Sides {
		if len(want.Sides) > 3 {
			u.click("Side")
		}
		u.click(u.word(string(side.ID)))
		u.write("Goal", side.Goal)
		switch {
		case vocabulary.Shares:
			u.click("Sets up", [...]string{"First", "Second"}[i])
			u.rebuildSide(side)
		case !rules.Sides()[slices.IndexFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return s.ID == side.ID })].Uncast:
			if rules.Casting().Currency() != "" {
				u.enter("Budget", side.Budget)
			}
			for _, zone := range side.Deploy.Zones {
				u.click("Starts in", words.Label(zone))
			}
			u.loadCast(side)
		default:
			for _, zone := range side.Deploy.Zones {
				u.click("Starts in", words.Label(zone))
			}
		}
	}
	u.click("Ending")
	u.enter("Last turn", want.End.Turns)
	for i, s := range want.Scores {
		if i < len(u.episode().Scores) { // an exit comes with its points
			u.click("Delete Survivors: 1 point")
		}
		u.click("Add victory points", "Scored by", u.word(string(s.Side)), "For", map[maps.Feat]string{
			maps.Escaped: "Getting away", maps.Eliminated: "Enemies lost", maps.Halved: "Halving the enemy", maps.Lasted: "Lasting",
		}[s.For])
		u.enter("Points", s.Points)
		if s.Every > 0 {
			u.enter("Every", s.Every)
		}
		for _, of := range s.Of {
			u.click("Counting", u.word(of))
		}
		if s.PerHit {
			u.click("Times the model's Hits")
		}
	}
}

// word returns what the ruleset calls an id.
func (u *formUser) word(id string) string {
	v, names := u.rules().Vocabulary(), map[string]string{"": "Nothing"}
	for _, w := range v.Specials {
		names[string(w.ID)] = w.Name
	}
	for _, w := range v.Finds {
		names[string(w.ID)] = w.Name
	}
	for _, w := range v.Ranks {
		names[w.ID] = w.Name
	}
	for i, side := range u.rules().Sides() {
		names[string(side.ID)] = side.Name
		for _, role := range u.rules().Casting().Roles(gamecore.Side(i)) {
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
	return words.Label(id)
}

func (u *formUser) rebuildZone(want *maps.Episode, z maps.Zone) {
	last := func() *maps.Zone { return &u.episode().Zones[len(u.episode().Zones)-1] }
	u.click("Add a zone")
	u.enter("Name", words.Label(z.ID))
	switch objectives.ShapeOf(&z) {
	case objectives.Circle:
		u.enter("Radius", z.Within)
		u.enterSpot("Centre", *z.At)
	case objectives.Near:
		u.click("Shape", "Near edges or terrain")
		usual := last().Near[0]
		for i, id := range z.Near {
			if i > 0 || id != usual {
				u.click("Near", landmark(want, id))
			}
			if i == 0 && id != usual {
				u.click("Drop " + landmark(want, usual))
			}
		}
		u.enter("Within", z.Within)
	case objectives.Outline:
		u.click("Shape", "An outline")
		u.typeOutline(last, z.Points)
	}
}

// doElsewhere makes a change that belongs to the table's tools or to another tab, which have their own tests.
func (u *formUser) doElsewhere(change func(*maps.Episode)) {
	u.workspace.Draft.Edit("the edit", change)
	u.app.Frame.Redraw()
	u.tick()
}

// typeOutline gives a new outline its corners. More than four have to be drawn on the table.
func (u *formUser) typeOutline(zone func() *maps.Zone, corners physics.Polygon) {
	if len(corners) != len(zone().Points) {
		u.doElsewhere(func(e *maps.Episode) { e.Zones[len(e.Zones)-1].Points = corners })
		return
	}
	// A corner is refused while it would cross the others, so they start out of each other's way, and some take a second try.
	size := physics.Point{X: u.episode().Table.Width, Y: u.episode().Table.Depth}
	for i, p := range []physics.Point{{}, {X: size.X}, size, {Y: size.Y}} {
		u.enterSpot(fmt.Sprint("Corner ", i+1), p)
	}
	for try := 0; try < len(corners) && !slices.Equal(zone().Points, corners); try++ {
		for i, p := range corners {
			u.enterSpot(fmt.Sprint("Corner ", i+1), p)
		}
	}
}

func (u *formUser) rebuildFeatures(want *maps.Episode) {
	// dropSpare deletes the zone that came with what was just added.
	dropSpare := func(name string) { u.click("Zones", "Delete "+name, "Features") }
	u.click("Features")
	for _, it := range want.Items {
		add := "Add a thing to carry"
		if it.KindUnder(u.rules().Vocabulary().ItemKind) == maps.PlotPoint {
			add = "Add a plot point"
		}
		u.click(add, "Looks like", words.Label(it.Style))
		if it.Major {
			u.click("Major")
		}
		u.write("Name", it.Name)
		u.enterSpot("Starts at", it.At)
	}
	for _, x := range want.Exits {
		u.click("Add an exit", "Used by", u.word(string(x.Side)), "Where")
		if x.Zone != "" {
			u.click(words.Label(x.Zone))
		} else {
			u.click("A gate across the table")
			u.enter("Gate width", x.Across)
		}
		u.write("Name", x.Name)
		if i := slices.IndexFunc(want.Items, func(it maps.Item) bool { return slices.Contains(x.Needs, it.ID) }); i >= 0 {
			u.click("Needs", want.Items[i].Name)
		}
		u.tickIf(x.Together, "All leave together")
		if x.Together {
			u.tickIf(x.Spares, "Those left behind are spared")
		}
		dropSpare("Way out")
	}
	for _, x := range want.Searches {
		u.click("Add a place to search", "Inside", landmark(want, x.In))
		u.write("Name", x.Name)
		u.tickIf(x.Once, "Only one search")
		for i, find := range x.Finds {
			u.click(fmt.Sprint("On a ", i+1), u.word(string(find)))
		}
	}
	for _, x := range want.Spawns {
		u.click("Add a spawn point", "Reinforces", u.word(string(x.Side)))
		for _, zone := range x.Zones {
			u.click("Arrive in", words.Label(zone))
		}
		u.enter("Clear of enemies", x.Clear)
		for i, ratings := range x.Ratings {
			u.enter(fmt.Sprint("On a ", i+1), ratings)
		}
		dropSpare("Spawn point")
	}
}

func (u *formUser) rebuildSide(side maps.Side) {
	u.click("Budget")
	switch {
	case side.Budget > 0:
		u.click("A fixed amount")
		u.enter("Amount", side.Budget)
	case side.Share > 0:
		u.click("A share of the enemy's")
		u.enter("Share", side.Share)
	default:
		u.click("No limit")
	}
	u.click("Spend the rest on", u.word(string(side.Fill)))
	u.enter("Fewest models", side.MinModels)
	u.enter("Most models", side.MaxModels)
	for _, zone := range side.Deploy.Zones {
		u.click("Starts in", words.Label(zone))
	}
	u.tickIf(side.Deploy.Evenly, "Shared evenly among the zones")
	u.tickIf(side.Deploy.Choose, "The side picks one zone")
	u.enter("Least gap", side.Deploy.Apart)
	u.enter("Greatest gap", side.Deploy.Together)
	for _, post := range side.Posts {
		u.click("Add a post", "Model", u.word(string(post.Profile)))
		if post.Zone != "" {
			u.click("Keeps", words.Label(post.Zone))
		}
		if post.Unless != "" {
			u.click("Left out", words.Label(post.Unless))
		}
		u.enterSpot("Stands at", post.At)
	}
	if len(side.Posts) > 0 {
		u.enter("Near its posts", side.Deploy.NearPosts)
	}
	u.loadCast(side)
}

// loadCast opens a saved cast: the builder's own tests hire models and take options.
func (u *formUser) loadCast(side maps.Side) {
	title := "Saved " + string(side.ID)
	if _, err := u.app.Folder.SaveCast(maps.Cast{Title: title, Rules: u.rules().ID(), Side: side.ID, Models: side.Models}, store.CastOrigin{}); err != nil {
		u.t.Fatal(err)
	}
	u.click("Edit the cast", "Saved casts", title)
	u.press(ebiten.KeyEscape)
	for i, m := range side.Models {
		if m.ID != "" { // an id belongs to the episode, and is not saved with a cast
			u.enter(fmt.Sprint("Id of model ", i+1), m.ID)
		}
	}
}
