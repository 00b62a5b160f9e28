package gamecore_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func (t trial) save(g *gamecore.Game) []byte {
	t.Helper()
	data, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (t trial) load(data []byte) *gamecore.Game {
	t.Helper()
	g, err := gamecore.Load(allRules(), data)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAGameReloadedAtEveryQuestionEndsAsAnUnbrokenOne(t *testing.T) {
	slowtest.Skip(t)
	eachEpisode(t, func(t trial) {
		// Each load replays the game so far, so only the shortest episode is played whole.
		if t.episode.Title != "Break Down" {
			t = t.lasting(2)
		}
		unbroken, broken := t.start(gamecore.Scripted, 13), t.start(gamecore.Scripted, 13)
		for unbroken.Question() != nil {
			if !reflect.DeepEqual(broken.Question(), unbroken.Question()) {
				t.Fatalf("answer %d: the question is %+v, want %+v", unbroken.Answered(), broken.Question(), unbroken.Question())
			}
			t.give(unbroken, medley(unbroken))
			t.give(broken, medley(broken))
			broken = t.load(t.save(broken))
		}
		if broken.Digest() != unbroken.Digest() || !bytes.Equal(t.save(broken), t.save(unbroken)) {
			t.Error("the games ended differently")
		}
	})
}

func TestLoadingASaveDoesNotChangeTheDiceToCome(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.start(gamecore.Scripted, 14)
		data, dice := t.save(g), t.diceLeft(g)
		for g.Answered() < 60 && g.Question() != nil {
			t.give(g, next(g))
		}
		again := t.load(data)
		for again.Answered() < g.Answered() {
			t.give(again, next(again))
		}
		if t.diceLeft(g) == dice || !bytes.Equal(t.save(again), t.save(g)) {
			t.Error("the same answers met other dice, or none")
		}
	})
}

// reseal changes the inside of a save, and gives it a checksum to match.
func (t trial) reseal(data []byte, key, value string) []byte {
	t.Helper()
	var outside struct{ Game map[string]json.RawMessage }
	if err := json.Unmarshal(data, &outside); err != nil {
		t.Fatal(err)
	}
	outside.Game[key] = json.RawMessage(value)
	game, err := json.Marshal(outside.Game)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Appendf(nil, `{"kind":"deadair-save","format":%d,"checksum":"%x","game":%s}`, gamecore.SaveFormat, sha256.Sum256(game), game)
}

func TestABadSaveGetsAClearError(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.start(gamecore.Scripted, 15)
		for range 10 {
			t.give(g, next(g))
		}
		good := t.save(g)
		swap := func(old, with string) []byte { return bytes.Replace(good, []byte(old), []byte(with), 1) }
		format := fmt.Sprintf(`"format":%d`, gamecore.SaveFormat)
		for name, c := range map[string]struct {
			data  []byte
			cause string
		}{
			"empty":          {nil, "cut short"},
			"cut short":      {good[:len(good)/2], "cut short"},
			"not JSON":       {[]byte("format = 1\n"), "damaged"},
			"not text":       {[]byte("\x89PNG\r\n"), "not UTF-8"},
			"newer rules":    {t.reseal(good, "rules_revision", `99`), fmt.Sprintf("rules revision 99, and this release reads up to rules revision %d", t.rules.Revision())},
			"foreign":        {[]byte(`{"name": "left-pad"}`), "not a Dead Air save"},
			"a list":         {[]byte(`[1, 2]`), "not a Dead Air save"},
			"newer":          {swap(format, `"format":99`), fmt.Sprintf("format 99, and this release reads up to format %d", gamecore.SaveFormat)},
			"mistyped":       {swap(format, `"format":"1"`), `its "format" cannot be a JSON string`},
			"edited":         {swap(`"seed":"15"`, `"seed":"16"`), "checksum"},
			"no history":     {t.reseal(good, "events", `[]`), "damaged"},
			"stray history":  {t.reseal(good, "events", `[{"kind":"moved","model":999}]`), "damaged"},
			"no snapshot":    {t.reseal(good, "snapshot", `7`), "damaged"},
			"no dice stream": {t.reseal(good, "stream", `""`), "damaged"},
			"no seats":       {t.reseal(good, "seats", `[]`), "nobody plays"},
			"no episode":     {t.reseal(good, "episode", `"title = "`), "the saved episode"},
		} {
			if _, err := gamecore.Load(allRules(), c.data); err == nil || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("%s: %v, want %q", name, err, c.cause)
			}
		}
		if _, err := gamecore.Load(nil, good); err == nil || !strings.Contains(err.Error(), string(t.rules.ID())) {
			t.Errorf("unknown rules: %v", err)
		}
	})
}

func TestASaveSurvivesAnEditorsByteOrderMarkAndIndenting(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.start(gamecore.Scripted, 16)
		pretty := bytes.NewBufferString("\ufeff")
		if err := json.Indent(pretty, t.save(g), "", "\t"); err != nil {
			t.Fatal(err)
		}
		if t.load(pretty.Bytes()).Digest() != g.Digest() {
			t.Error("it loads as another game")
		}
	})
}

// The other two rulesets copy a profile into each model.
func TestASavedGameKeepsTheRulesDataThatItBeganWith(t *testing.T) {
	for id, name := range map[maps.ID]string{"plague-pits": "Musket", "until-daybreak": "Dagger", "escape-from-innswich": "Handgun"} {
		entries := maps.Builtin()
		t := newTrial(t, entries[slices.IndexFunc(entries, func(e maps.Entry) bool { return e.ID == id })].Episode)
		sheets := func(g *gamecore.Game) (text string) {
			for _, m := range g.Board().Models {
				text += fmt.Sprint(g.Guide().Sheet(m.ID).Attacks)
			}
			return text
		}
		g := t.start(gamecore.Scripted, 3)
		for g.Board().Turn == 0 {
			t.give(g, next(g))
		}
		var outside struct {
			Game struct{ Snapshot map[string]json.RawMessage }
		}
		if err := json.Unmarshal(t.save(g), &outside); err != nil {
			t.Fatal(err)
		}
		snapshot := outside.Game.Snapshot
		snapshot["book"] = bytes.ReplaceAll(snapshot["book"], []byte(`"`+name+`"`), []byte(`"Antique"`))
		older, err := json.Marshal(snapshot)
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := gamecore.Load(allRules(), t.reseal(t.save(g), "snapshot", string(older)))
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(sheets(loaded), "Antique") || strings.Contains(sheets(g), "Antique") {
			t.Errorf("%s: the saved game has %s, and the other %s", id, sheets(loaded), sheets(g))
		}
	}
}
