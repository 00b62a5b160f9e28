package exchange

import (
	"fmt"

	"deadair/maps/exchange/internal/markup"
)

// jsonPoint is a point as a file gives it.
type jsonPoint markup.Point

func (p jsonPoint) vec() (vec, error) {
	x, y, err := markup.Point(p).XY()
	return vec{x, y}, err
}

// vecs converts the list of points at a JSON path.
func vecs(points []jsonPoint, path string) ([]vec, error) {
	all := make([]vec, len(points))
	for i, p := range points {
		var err error
		if all[i], err = p.vec(); err != nil {
			return nil, fmt.Errorf("%s[%d] %w", path, i, err)
		}
	}
	return all, nil
}
