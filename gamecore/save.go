package gamecore

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore/internal/migrate"
	"deadair/internal/jsonfile"
	"deadair/maps"
)

// SaveFormat is the newest version of the save format that this release reads,
// and the one it writes.
const SaveFormat = 2

// MaxSaveSize is the size in bytes of the largest save.
const MaxSaveSize = 64 << 20

// saveKind tells a save from any other JSON file.
const saveKind = "deadair-save"

// envelope is the outside of a save, which every release can read.
type envelope struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	// Checksum is the SHA-256 of Game without white space.
	Checksum string          `json:"checksum"`
	Game     json.RawMessage `json:"game"`
}

// saved is the inside of a save.
type saved struct {
	Revision int    `json:"rules_revision"`
	Seed     Seed   `json:"seed,string"`
	Seats    []Seat `json:"seats"`
	// Season is the game's place in a season.
	Season *SeasonEpisode `json:"instalment,omitempty"`
	// Episode is the text of an episode file, casts included.
	Episode string `json:"episode"`
	// Picture finds the ground among those kept beside the save.
	Picture     maps.PictureSum `json:"picture,omitempty"`
	Snapshot    json.RawMessage `json:"snapshot"`
	Tape        tape            `json:"tape"`
	Stream      []byte          `json:"stream"`
	Answered    int             `json:"answered"`
	ChosenPlans []ChosenPlan    `json:"resolves"`
	// Events ends where the snapshot was taken.
	Events json.RawMessage `json:"events"`
	// Decisions and OriginalSeats are what it takes to play the game again from its seed.
	Decisions     []decision `json:"decisions,omitempty"`
	OriginalSeats []Seat     `json:"founders,omitempty"`
	// Untouched is set if no person has given an answer.
	Untouched bool `json:"untouched,omitempty"`
	// Packs are how people have divided the dead, with their standing orders.
	Packs []Pack `json:"packs,omitempty"`
}

// Save returns the game as the contents of a save file. A ground picture is not
// in it: call [maps.Episode.KeepPicture] on the file's folder.
func (g *Game) Save() ([]byte, error) {
	episode, err := g.setup.Episode.Encode()
	if err != nil {
		return nil, fmt.Errorf("saving the episode: %w", err)
	}
	snapshot, stream := g.state()
	game, err := json.Marshal(saved{
		g.rules.Revision(), g.setup.Seed, g.setup.Seats, g.setup.Season, string(episode), g.setup.Episode.Table.Picture.Sum(),
		snapshot, g.tape, stream, g.answered, g.chosenPlans[:len(g.setup.Seats)], mustJSON(new(g.events[:g.settled])),
		g.decisions, g.originalSeats, !g.touched, g.packs,
	})
	if err != nil {
		return nil, fmt.Errorf("saving the game: %w", err)
	}
	const layout = `{"kind":%q,"format":%d,"checksum":%q,"game":%s}` + "\n"
	data := fmt.Appendf(nil, layout, saveKind, SaveFormat, checksum(game), game)
	if len(data) > MaxSaveSize {
		return nil, fmt.Errorf("the game has grown past the %d MB that a save can hold", MaxSaveSize>>20)
	}
	return data, nil
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Load opens the contents of a save file. A fault in the JSON itself is a
// [maps.Problem], with its line.
func Load(rulesets Rulesets, data []byte) (*Game, error) { return LoadIn(rulesets, data, "") }

// LoadIn is [Load] for a save in the given folder, where its picture is kept.
func LoadIn(rulesets Rulesets, data []byte, dir string) (*Game, error) {
	s, format, err := unwrap(data)
	if err != nil {
		return nil, err
	}
	file, err := maps.Parse("the saved episode", []byte(s.Episode))
	if err != nil {
		return nil, err
	}
	file.Episode.RecallPicture(dir, s.Picture)
	rules, err := rulesets.For(file.Episode)
	if err != nil {
		return nil, err
	}
	if s.Revision > rules.Revision() {
		return nil, jsonfile.Newer{Noun: "save", Version: "rules revision", Has: s.Revision, Reads: rules.Revision()}
	}
	g, err := reassemble(rules, Setup{file.Episode, s.Seats, s.Seed, s.Season}, file.Episode.Layout(), s.OriginalSeats)
	if err != nil {
		return nil, err
	}
	if format == 1 {
		s.Snapshot, s.Events, err = migrate.FromFormat1(s.Snapshot, s.Events, file.Episode, g.layout)
	}
	if err == nil {
		err = g.restore(s)
	}
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return g, nil
}

func unwrap(data []byte) (s *saved, format int, err error) {
	var e envelope
	switch err := jsonfile.Decode("save", data, &e); {
	case e.Kind == saveKind && e.Format > SaveFormat:
		return nil, 0, jsonfile.Newer{Noun: "save", Version: "format", Has: e.Format, Reads: SaveFormat}
	case err != nil && (e.Kind == saveKind || !isJSON(data)):
		return nil, 0, err
	case e.Kind != saveKind:
		return nil, 0, errors.New("this is not a Dead Air save")
	case e.Format < 1:
		return nil, 0, fmt.Errorf("the save is damaged: there is no format %d", e.Format)
	}
	var game bytes.Buffer
	if err := json.Compact(&game, e.Game); err != nil || checksum(game.Bytes()) != e.Checksum {
		return nil, 0, errors.New("the save is damaged: its contents do not match its checksum")
	}
	s = new(saved)
	if err := json.Unmarshal(game.Bytes(), s); err != nil {
		return nil, 0, fmt.Errorf("the save is damaged: %w", err)
	}
	return s, e.Format, nil
}

func isJSON(data []byte) bool { return jsonfile.Decode("", data, new(json.RawMessage)) == nil }

func (g *Game) restore(s *saved) (err error) {
	// The checksum rules out accidents. A save that was rewritten on purpose can
	// still hold ids that lead nowhere, and that must not bring the game down.
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("its state is inconsistent: %v", r)
		}
	}()
	if err := errors.Join(json.Unmarshal(s.Snapshot, g.start), json.Unmarshal(s.Events, &g.events)); err != nil {
		return err
	}
	if err := g.stream.pcg.UnmarshalBinary(s.Stream); err != nil {
		return err
	}
	g.tape = s.Tape
	g.packs = s.Packs
	g.answered = s.Answered
	g.settled = len(g.events)
	g.decisions = s.Decisions[:min(len(s.Decisions), max(s.Answered, 0))]
	copy(g.chosenPlans[:], s.ChosenPlans)
	g.touched = !s.Untouched && g.answered > 0 && slices.ContainsFunc(g.setup.Seats, func(s Seat) bool { return s.Level == Human })
	g.resume(true)
	if replayed := Replay(g.events); !bytes.Equal(mustJSON(&replayed), mustJSON(g.Board())) {
		return errors.New("its history does not lead to its board")
	}
	return nil
}

// Replay returns the board that a history leads to.
func Replay(events []Event) Board {
	var b Board
	for i := range events {
		b.Apply(&events[i])
	}
	return b
}
