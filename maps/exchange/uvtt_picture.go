package exchange

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"deadair/maps"
	"deadair/maps/internal/raster"
)

// groundOf sets the picture that a file holds. Some programs write only its name or
// address, and then the map can do without it.
func (s *sketch) groundOf(image string, dir *folder) error {
	if image == "" {
		return nil
	}
	if isName(image) {
		if err := s.namedGround(image, dir); err != nil {
			s.notes.say(fmt.Sprintf("Left out the picture %.60q, which the file only names: %v.", image, err))
		}
		return nil
	}
	data, err := decodePicture(image)
	if err == nil {
		err = s.setPicture(data)
	}
	if err != nil {
		return pictureFault(err)
	}
	return nil
}

// isName tells a path or an address from base64, which has none of these marks.
func isName(image string) bool {
	const longest = 4096
	return len(image) <= longest && !strings.HasPrefix(image, "data:") && strings.ContainsAny(image, `.:\`)
}

func (s *sketch) namedGround(name string, dir *folder) error {
	switch {
	case strings.Contains(name, "://"):
		return errors.New("an import fetches nothing from the web")
	case !maps.IsPictureName(name):
		return errors.New("it is not a PNG, a JPEG or a WebP")
	}
	data, err := dir.read(strings.ReplaceAll(name, `\`, "/"))
	if err != nil {
		return err
	}
	return s.setPicture(data)
}

// decodePicture reads base64, bare or in a data URL. With an error, it still
// returns what came before the fault.
func decodePicture(encoded string) ([]byte, error) {
	encoded = strings.TrimSpace(encoded)
	if strings.HasPrefix(encoded, "data:") {
		_, encoded, _ = strings.Cut(encoded, ",")
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if err != nil {
		err = fmt.Errorf("the picture is damaged: %w", err)
	}
	return data, err
}

// peekAtPicture refuses absurd dimensions before the JSON is parsed, which for the
// largest files takes seconds. Any other fault waits for the full reading.
func peekAtPicture(text []byte) error {
	const enough = 256 << 10 // a JPEG's size comes after its metadata
	_, rest, _ := bytes.Cut(text, []byte(`"image"`))
	_, rest, _ = bytes.Cut(rest[:min(len(rest), enough)], []byte(`"`))
	start, _ := decodePicture(strings.ReplaceAll(string(rest), `\/`, "/"))
	if _, err := raster.Examine(start); errors.Is(err, raster.ErrDimensions) {
		return err
	}
	return nil
}

var errPicture = errors.New("the map can still be imported without its picture")

func pictureFault(err error) error { return fmt.Errorf("image: %w; %w", err, errPicture) }
