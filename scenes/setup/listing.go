package setup

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/quick"
	"deadair/gamecore/record"
	"deadair/maps"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
)

var errOnlyAMap = errors.New("this is only a map: it has no sides to play")

// listing is one episode on offer. Its table and its casts are not built until it is opened.
type listing struct {
	// episode is empty while unread is set.
	episode *maps.Episode
	unread  bool
	// source is a built-in episode's text, and file is where a player's episode is.
	source []byte
	file   store.Entry
	// quick is set for a table of Quick game.
	quick *quick.Table

	// identity finds its results, and those of its other versions.
	identity              record.Episode
	results, otherResults record.Record

	// err is why it cannot be played. Then it has no lineup, and may have no layout.
	err      error
	layout   *maps.Layout
	lineup   *lineup.Lineup
	pictures pictures
}

// open builds the table and the casts, or finds why it cannot.
func (item *listing) open(rulesets gamecore.Rulesets) {
	switch {
	case item.lineup != nil:
	case item.file.Path != "":
		item.openFile(rulesets)
	default:
		item.prepare(rulesets)
	}
}

func (item *listing) prepare(rulesets gamecore.Rulesets) {
	rules, err := rulesFor(rulesets, item.episode)
	if err == nil {
		item.layout, err = gamecore.Prepare(rules, item.episode)
	}
	if err == nil {
		item.lineup = lineup.New(rules, item.episode)
	}
	item.err = err
}

func rulesFor(rulesets gamecore.Rulesets, e *maps.Episode) (gamecore.Ruleset, error) {
	if e.IsMap() {
		return nil, errOnlyAMap
	}
	return rulesets.For(e)
}

// openFile reads one of the player's episodes in full. Its errors name the file and the line.
func (item *listing) openFile(rulesets gamecore.Rulesets) {
	path := item.file.Path
	item.unread = false
	file, err := maps.Open(path)
	if err != nil {
		item.episode, item.err = &maps.Episode{}, err
		if doc, err := store.OpenDocument(path); err == nil {
			item.episode = doc.Episode // for its title and its story
		} else {
			item.err = err
		}
		return
	}
	item.episode = file.Episode
	item.identity = record.Identify(file.Episode)
	item.prepare(rulesets)
	if item.err == nil {
		return
	}
	item.layout = file.Episode.Layout()
	item.err = fmt.Errorf("%s: %w", path, item.err)
	if rules, err := rulesFor(rulesets, file.Episode); err == nil {
		if problems := rules.Check(file.Episode); len(problems) > 0 {
			item.err = file.Locate(problems)
		}
	}
}

// lookUp finds its results.
func (item *listing) lookUp(all record.Record) {
	item.results = all.Of(item.identity)
	item.otherResults = all.OfOtherVersions(item.identity)
}

func (item *listing) won() bool { return item.results.Wins() > 0 }

func (item *listing) title() string {
	if item.file.Path != "" {
		return cmp.Or(item.episode.Title, item.file.Name())
	}
	return cmp.Or(item.episode.Title, "Untitled")
}

// shortError returns an error's text with the episode's path cut to its file name.
func (item *listing) shortError(err error) string {
	if item.file.Path == "" {
		return err.Error()
	}
	return strings.ReplaceAll(err.Error(), item.file.Path, filepath.Base(item.file.Path))
}
