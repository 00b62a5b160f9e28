package season

import (
	"deadair/gamecore"
	"deadair/maps"
)

// Summary is how far a season has got, for a list.
type Summary struct {
	ID    gamecore.SeasonID
	Title string
	// Aired is the number of episodes played. Fewest and Most are as for [Season.Length].
	Aired, Fewest, Most int
	Living              int
	Over                bool
}

// Summary sums the season up.
func (s *Season) Summary() Summary {
	sum := Summary{ID: s.ID, Title: s.Title, Aired: s.Aired(), Living: len(s.Who(gamecore.Alive)), Over: s.Over()}
	sum.Fewest, sum.Most = s.Length()
	return sum
}

// Skim sums up a season's file without reading its episodes, which is most of the work of [Decode].
// So a file may pass here and fail there.
func Skim(data []byte) (Summary, error) {
	f, err := decodeFile(data)
	if err != nil {
		return Summary{}, err
	}
	blanks := make([]*maps.Episode, len(f.Episodes))
	for i := range blanks {
		blanks[i] = &maps.Episode{}
	}
	if err := f.readScript(blanks); err != nil {
		return Summary{}, damaged(err)
	}
	if err := f.checkProgress(); err != nil {
		return Summary{}, damaged(err)
	}
	return f.Summary(), nil
}
