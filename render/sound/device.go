package sound

import (
	"io"

	"github.com/ebitengine/oto/v3"
)

// bufferSamples is how far the mixer runs ahead of the device: 70 ms, which is the most that a driver takes at once.
const bufferSamples = 12 * blockSamples

// player plays a stream for as long as it is reachable.
type player interface{ Play() }

// openDevice can be called once in a process, whether or not it succeeds. oto cannot be asked
// whether it would, so each system has its own hasDevice.
func openDevice(stream io.Reader) (player, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Dead Air",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := device.Err(); err != nil {
		return nil, err
	}
	p := device.NewPlayer(stream)
	p.SetBufferSize(bufferSamples * bytesPerSample)
	return p, nil
}
