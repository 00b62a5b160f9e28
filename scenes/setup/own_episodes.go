package setup

import (
	"os"
	"path/filepath"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/internal/store"
)

// skimBatch is the number of files that are read before the list is brought up to date.
const skimBatch = 12

// scanResult is the names of the player's episodes, and their record.
type scanResult struct {
	entries    []store.Entry
	entriesErr error
	results    record.Record
	resultsErr error
}

// skimmed is as much of a file as its row needs.
type skimmed struct {
	item     *listing
	episode  *maps.Episode
	identity record.Episode
	err      error
}

func skim(rulesets gamecore.Rulesets, item *listing, path string) skimmed {
	e, err := store.Skim(path)
	found := skimmed{item, e, record.Identify(e), err}
	if err != nil {
		return found
	}
	rules, err := rulesFor(rulesets, e)
	if err != nil {
		found.err = err
	} else if problems := rules.Check(e); len(problems) > 0 {
		found.err = problems[0]
	}
	return found
}

// OfferFile chooses the episode in a file, unless it cannot be played.
func (c *Catalogue) OfferFile(folder store.Folder, path string) error {
	whole, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	item := &listing{file: store.Entry{Path: path}}
	item.open(c.rulesets)
	if item.err != nil {
		return item.err
	}
	item.file.Path = whole
	if info, err := os.Stat(whole); err == nil {
		item.file.Written = info.ModTime()
	}
	_ = folder.AddRecent(whole) // it is listed while it is selected, even if this fails
	c.own.listings = slices.Insert(slices.DeleteFunc(c.own.listings, func(old *listing) bool { return old.file.Path == whole }), 0, item)
	c.choose(item)
	return nil
}

// refresh starts to list the player's episodes, and to read the record.
func (c *Catalogue) refresh(folder store.Folder, wake func()) {
	c.scan = task.Go(wake, func() (found scanResult) {
		found.entries, found.entriesErr = folder.ListEpisodes()
		found.results, found.resultsErr = folder.Results()
		return found
	})
}

// relist replaces the player's episodes. One whose file has not changed is kept as it is, with its casts.
func (c *Catalogue) relist(entries []store.Entry) {
	known := c.own.listings
	c.own.listings = nil
	for _, entry := range entries {
		item := &listing{episode: &maps.Episode{}, file: entry, unread: true}
		at := slices.IndexFunc(known, func(old *listing) bool {
			return old.err == nil && old.file.Path == entry.Path && old.file.Written.Equal(entry.Written)
		})
		if at >= 0 {
			item = known[at]
		}
		c.own.listings = append(c.own.listings, item)
	}
}

// readOn takes in the files that have been read, and starts on more. Those in view come first.
func (c *Catalogue) readOn(inView []*listing, wake func()) {
	batch, done := c.skim.Result()
	if c.skim != nil && !done {
		return
	}
	c.skim = nil
	for _, found := range batch {
		if item := found.item; item.unread { // or it has been opened in the meantime
			item.unread = false
			item.episode, item.identity, item.err = found.episode, found.identity, found.err
			item.lookUp(c.results)
		}
	}
	paths := map[*listing]string{}
	for _, item := range slices.Concat(inView, c.own.listings) {
		if item.unread && len(paths) < skimBatch {
			paths[item] = item.file.Path
		}
	}
	if len(paths) == 0 {
		return
	}
	c.skim = task.Go(wake, func() (batch []skimmed) {
		for item, path := range paths {
			batch = append(batch, skim(c.rulesets, item, path))
		}
		return batch
	})
}

// collectScan lists the player's episodes once their names are known.
func (sc *Scene) collectScan() {
	c := sc.catalogue
	found, ok := c.scan.Result()
	if !ok {
		return
	}
	c.scan = nil
	c.relist(found.entries)
	c.setResults(found.results, found.resultsErr)
	if found.entriesErr != nil {
		sc.app.NotifyError("Your episodes could not be listed", found.entriesErr)
	}
	own := c.own.listings
	switch at := slices.IndexFunc(own, func(item *listing) bool { return item.file.Path == sc.file.Path }); {
	case at >= 0:
		sc.choose(own[at])
	case sc.file.Path != "":
		c.own.listings = slices.Insert(own, 0, sc.listing)
	}
	sc.list.revealed = nil
}

// edit opens the chosen episode in the editor, or a copy of it if it has no file.
func (sc *Scene) edit() {
	doc := store.Document{Episode: sc.episode, Source: sc.source}
	if sc.file.Path != "" {
		var err error
		if doc, err = store.OpenDocument(sc.file.Path); err != nil {
			sc.app.NotifyError("Mend the file in a text editor first", err)
			return
		}
	}
	sc.app.Open.Editor(doc)
}
