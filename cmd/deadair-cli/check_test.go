package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/internal/slowtest"
	"deadair/maps"
)

// breakDown returns the built-in episode as a file's text.
func breakDown(t *testing.T) string {
	t.Helper()
	data, err := maps.Builtin()[0].Episode.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// recorded simulates one game of an episode, and returns the path of its save.
func recorded(t *testing.T, episode string) string {
	t.Helper()
	dir := t.TempDir()
	result[simulation](t, "simulate", episode, "--games", "1", "--record", dir)
	return filepath.Join(dir, "seed-0001.json")
}

func TestCheckTellsFilesApartByTheirContents(t *testing.T) {
	save, err := os.ReadFile(recorded(t, "break-down"))
	if err != nil {
		t.Fatal(err)
	}
	for kind, text := range map[string]string{"map": yard, "episode": breakDown(t), "save": "\ufeff" + string(save)} {
		path := write(t, "file.txt", text)
		if o := cli(t, "check", path); o != (outcome{stdout: path + ": a valid " + kind + "\n"}) {
			t.Errorf("a %s gave %+v", kind, o)
		}
	}
	cut := write(t, "cut.json", string(save[:len(save)/2]))
	if o := cli(t, "check", cut); o.code != badInput || !strings.HasPrefix(o.stderr, cut+":1: the save is damaged") {
		t.Errorf("half a save gave %+v", o)
	}
}

func TestCheckSaysWhatAForeignFileIs(t *testing.T) {
	slowtest.Skip(t)
	picture := filepath.Join(t.TempDir(), "yard.png")
	cli(t, "render", write(t, "yard.toml", yard), "-o", picture)
	for path, want := range map[string]string{
		picture: "is not UTF-8 text",
		"../../maps/exchange/testdata/cropped.dd2vtt": "deadair-cli import",
		"../../maps/exchange/testdata/farm.tmx":       "deadair-cli import",
		"../../maps/exchange/testdata/farm.tmj":       "deadair-cli import",
	} {
		if o := cli(t, "check", path); o.code != badInput || !strings.HasPrefix(o.stderr, path+":1: ") || !strings.Contains(o.stderr, want) {
			t.Errorf("%s gave %+v, want %q", path, o, want)
		}
	}
}

func TestCheckPlacesEveryProblemOfEveryFile(t *testing.T) {
	args, places := []string{"check", "break-down"}, []string{}
	// The reader finds the first slip, the command the second and the ruleset the third.
	for _, slip := range [][2]string{{"width", "widht"}, {`"zombietv"`, `"zombie-tv"`}, {`"cop"`, `"copp"`}} {
		before, after, _ := strings.Cut(breakDown(t), slip[0])
		path := write(t, "épisode.toml", before+slip[1]+after)
		args, places = append(args, path), append(places, fmt.Sprintf("%s:%d: ", path, strings.Count(before, "\n")+1))
	}
	o := cli(t, args...)
	lines := strings.Split(strings.TrimSpace(o.stderr), "\n")
	if o.code != badInput || len(lines) != len(places) {
		t.Fatalf("got %+v", o)
	}
	for i, line := range lines {
		if !strings.HasPrefix(line, places[i]) || !strings.Contains(line, "did you mean") {
			t.Errorf("got %q, want %q and a suggestion", line, places[i])
		}
	}
}

func TestTerminalEscapesAreNeverPrinted(t *testing.T) {
	const title = `"Break\u001b[2J\u009b\r\u202eDown"`
	save := recorded(t, write(t, "e.toml", strings.Replace(breakDown(t), `"Break Down"`, title, 1)))
	for _, args := range [][]string{{"replay", save}, {"replay", save, "--json"}, {"check", "Break\x1b[2J"}, {"Break\x1b[2J"}} {
		o := cli(t, args...)
		if all := o.stdout + o.stderr; !strings.Contains(all, "Break") || strings.ContainsAny(all, "\x1b\u009b\r\u202e") {
			t.Errorf("%q printed %q", args, all)
		}
	}
	if got := result[standing](t, "replay", save).Title; got != "Break\x1b[2J\u009b\r\u202eDown" {
		t.Errorf("in JSON the title became %q", got)
	}
}

func TestTheManualsExamplesMakeAnEpisodeThatPlays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/episode-format.md")
	if err != nil {
		t.Fatal(err)
	}
	var examples string
	for _, rest := range strings.Split(string(manual), "```toml")[1:] {
		example, _, _ := strings.Cut(rest, "```")
		examples += example
	}
	if got := result[tally](t, "simulate", write(t, "yard.toml", examples), "--games", "1"); got.Games != 1 || got.Unfinished != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestCheckWarnsWithoutFailing(t *testing.T) {
	path := write(t, "hut.toml", `format = 1
table = { width = 12, depth = 12 }

[[terrain]]
kind = "wall"
points = [[6, 0], [6, 12]]

[[terrain]]
kind = "door"
points = [[6, 5], [6, 5.8]]
`)
	want := outcome{
		stdout: path + ": a valid map\n",
		stderr: path + `:8: warning: this door is too narrow for a 25 mm base: it is 0.80" wide, and needs 1.00"` + "\n",
	}
	if o := cli(t, "check", path); o != want {
		t.Errorf("got %+v, want %+v", o, want)
	}
}

func TestCheckRefusesAGroundPictureThatIsCutShort(t *testing.T) {
	var whole bytes.Buffer
	if err := png.Encode(&whole, image.NewGray(image.Rect(0, 0, 64, 64))); err != nil {
		t.Fatal(err)
	}
	path := write(t, "yard.toml", "format = 1\n[table]\nwidth = 12\ndepth = 12\npicture = \"yard.png\"\n")
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "yard.png"), whole.Bytes()[:whole.Len()-30], 0o600); err != nil {
		t.Fatal(err)
	}
	if got := cli(t, "check", path); got.code != 1 || !strings.Contains(got.stderr, "yard.toml:5:") || !strings.Contains(got.stderr, "yard.png") {
		t.Errorf("got %+v", got)
	}
}
