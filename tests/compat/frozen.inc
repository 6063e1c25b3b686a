/* The whole C promise: what each public header of the first release (2b7da7b) declared, as clang's
 * syntax tree of that commit listed it. It is never made again, and never edited. Each section is
 * compiled alone, with nothing included but its own header; check.h gives the macros. */
// clang-format off

#ifdef HEADER_ai_ai_h
#include "ai/ai.h"
TYPE(Personality, struct Personality)
TYPE(Ai, struct Ai)
CONSTANT(AI_MAX_ORDERS, 32)
FUNCTION(personality_load, Personality *(const char *, Error *))
FUNCTION(personality_parse, Personality *(const char *, const char *, size_t, Error *))
FUNCTION(personality_destroy, void (Personality *))
FUNCTION(personality_name, const char *(const Personality *))
FUNCTION(personality_about, const char *(const Personality *))
FIRST_FIELD(PersonalityList, names, char **)
FIELD(PersonalityList, names, count, int)
TYPE(PersonalityList, struct PersonalityList)
FUNCTION(personality_list, PersonalityList (void))
FUNCTION(personality_list_free, void (PersonalityList *))
FUNCTION(ai_create, Ai *(const Personality *, const Sim *, int32_t, uint64_t))
FUNCTION(ai_destroy, void (Ai *))
FUNCTION(ai_personality, const Personality *(const Ai *))
FUNCTION(ai_think, int (Ai *, const Sim *, const Survey *, Order *))
FUNCTION(ai_write, uint8_t *(const Ai *, size_t *))
FUNCTION(ai_read, Ai *(const Sim *, int32_t, const uint8_t *, size_t, const char **))
#endif

#ifdef HEADER_ai_chart_h
#include "ai/chart.h"
CONSTANT(MAX_LINKS, 32)
FIRST_FIELD(Link, star, int16_t)
FIELD(Link, star, beats, int16_t)
FIELD(Link, beats, crosses, uint32_t)
TYPE(Link, struct Link)
FIRST_FIELD(Links, count, int32_t)
FIELD(Links, count, from, Link[32])
TYPE(Links, struct Links)
FUNCTION(chart_create, Links *(const Sim *, uint64_t))
FUNCTION(chart_flight, int32_t (Point, Point))
#endif

#ifdef HEADER_ai_forecast_h
#include "ai/forecast.h"
CONSTANT(FOREVER, 1000)
CONSTANT(NO_ARRIVAL, -1)
FIRST_FIELD(Outlook, beats, int32_t)
FIELD(Outlook, beats, owner, int32_t)
FIELD(Outlook, owner, level, int32_t)
FIELD(Outlook, level, max_level, int32_t)
FIELD(Outlook, max_level, damage, int32_t)
FIELD(Outlook, damage, claimant, int32_t)
FIELD(Outlook, claimant, progress, int32_t)
FIELD(Outlook, progress, heals_at, int32_t)
FIELD(Outlook, heals_at, garrison, int32_t[4])
TYPE(Outlook, struct Outlook)
FIRST_FIELD(Arrival, beats, int32_t)
FIELD(Arrival, beats, faction, int32_t)
FIELD(Arrival, faction, count, int32_t)
FIELD(Arrival, count, spends, bool)
FIELD(Arrival, spends, star, int32_t)
FIELD(Arrival, star, next, int32_t)
TYPE(Arrival, struct Arrival)
FIRST_FIELD(Forecast, now, Outlook *)
FIELD(Forecast, now, first, int32_t *)
FIELD(Forecast, first, arrivals, Arrival *)
FIELD(Forecast, arrivals, count, int)
FIELD(Forecast, count, capacity, int)
TYPE(Forecast, struct Forecast)
FUNCTION(forecast_update, void (Forecast *, const Sim *, const Survey *, int32_t))
FUNCTION(forecast_free, void (Forecast *))
FUNCTION(forecast_star, Outlook (const Forecast *, int32_t, int32_t))
FUNCTION(outlook_hostiles, int32_t (const Outlook *, int32_t))
#endif

#ifdef HEADER_ai_personality_h
#include "ai/personality.h"
CONSTANT(MAX_GATHER, 16)
CONSTANT(NAME_BYTES, 64)
CONSTANT(ABOUT_BYTES, 256)
FIRST_FIELD(Traits, pause, int32_t)
FIELD(Traits, pause, gather, int32_t)
FIELD(Traits, gather, foresight, int32_t)
FIELD(Traits, foresight, whim, int32_t)
FIELD(Traits, whim, build, int32_t)
FIELD(Traits, build, upgrade, int32_t)
FIELD(Traits, upgrade, capture, int32_t)
FIELD(Traits, capture, raid, int32_t)
FIELD(Traits, raid, pounce, int32_t)
FIELD(Traits, pounce, punish, int32_t)
FIELD(Traits, punish, defend, int32_t)
FIELD(Traits, defend, recall, int32_t)
FIELD(Traits, recall, dodge, int32_t)
FIELD(Traits, dodge, advance, int32_t)
FIELD(Traits, advance, resign, int32_t)
FIELD(Traits, resign, chip, int32_t)
FIELD(Traits, chip, feint, int32_t)
FIELD(Traits, feint, bait, int32_t)
FIELD(Traits, bait, margin, int32_t)
FIELD(Traits, margin, reserve, int32_t)
FIELD(Traits, reserve, respect, int32_t)
FIELD(Traits, respect, demand, int32_t)
FIELD(Traits, demand, balance, int32_t)
FIELD(Traits, balance, patience, int32_t)
FIELD(Traits, patience, truce, int32_t)
FIELD(Traits, truce, lead, int32_t)
FIELD(Traits, lead, endgame, int32_t)
TYPE(Traits, struct Traits)
FIRST_FIELD(Personality, name, char[64])
FIELD(Personality, name, about, char[256])
FIELD(Personality, about, traits, Traits)
FUNCTION(personality_write, void (const Personality *, Bytes *))
FUNCTION(personality_read, void (Personality *, Reader *))
#endif

#ifdef HEADER_audio_audio_h
#include "audio/audio.h"
CONSTANT(AUDIO_LATENCY_MIN, -100)
CONSTANT(AUDIO_LATENCY_MAX, 400)
TYPE(Audio, struct Audio)
FUNCTION(audio_configure, void (void))
FUNCTION(audio_open, Audio *(void))
FUNCTION(audio_close, void (Audio *))
FUNCTION(audio_set_volumes, void (Audio *, float, float))
FUNCTION(audio_set_latency, void (Audio *, int))
FUNCTION(audio_beat, double (Audio *))
FUNCTION(audio_hear, double (Audio *, const Sim *, Listener))
FUNCTION(audio_cue, void (Audio *, Cue, float))
FUNCTION(audio_take_notice, bool (Audio *, Error *))
FUNCTION(audio_has_device, bool (Audio *))
#endif

#ifdef HEADER_audio_beat_clock_h
#include "audio/beat_clock.h"
FIRST_FIELD(BeatClock, frame, double)
FIELD(BeatClock, frame, time, double)
FIELD(BeatClock, time, limit, double)
TYPE(BeatClock, struct BeatClock)
FUNCTION(beat_clock_read, double (const BeatClock *, double))
FUNCTION(beat_clock_coast, void (BeatClock *, double, double))
FUNCTION(beat_clock_steer, void (BeatClock *, double, double, double))
#endif

#ifdef HEADER_audio_decoder_h
#include "audio/decoder.h"
TYPE(Decoder, struct Decoder)
FUNCTION(decoder_open, Decoder *(const char *, Error *))
FUNCTION(decoder_close, void (Decoder *))
FUNCTION(decoder_facts, OggFacts (const Decoder *))
FUNCTION(decoder_loudness, float (Decoder *))
FUNCTION(decoder_read, int (Decoder *, Stereo *, int))
#endif

#ifdef HEADER_audio_key_h
#include "audio/key.h"
FIRST_FIELD(Key, tonic, int)
FIELD(Key, tonic, minor, bool)
TYPE(Key, struct Key)
FUNCTION(key_parse, bool (const char *, Key *))
FUNCTION(key_parse_note, const char *(const char *, int *))
FUNCTION(key_tonic_name, const char *(Key))
FUNCTION(key_mode_name, const char *(Key))
FUNCTION(key_pitch, int (Key, int))
FUNCTION(key_step, int (Key, int))
FUNCTION(pitch_hertz, double (double))
#endif

#ifdef HEADER_audio_key_finder_h
#include "audio/key_finder.h"
CONSTANT(KEY_FINDER_PITCHES, 48)
CONSTANT(KEY_FINDER_WINDOW, 2048)
FIRST_FIELD(KeyFinder, window, float[2048])
FIELD(KeyFinder, window, heard, int)
FIELD(KeyFinder, heard, notes, double[12])
TYPE(KeyFinder, struct KeyFinder)
FUNCTION(key_finder_hear, void (KeyFinder *, const Stereo *, int))
FUNCTION(key_finder_guess, Key (const KeyFinder *))
#endif

#ifdef HEADER_audio_listener_h
#include "audio/listener.h"
FIRST_FIELD(Listener, faction, int32_t)
FIELD(Listener, faction, centre, Point)
FIELD(Listener, centre, half_width, int32_t)
FIELD(Listener, half_width, distant, bool)
TYPE(Listener, struct Listener)
CONSTANT(CUE_SELECT, 0)
CONSTANT(CUE_DESELECT, 1)
CONSTANT(CUE_ORDER, 2)
CONSTANT(CUE_REFUSE, 3)
CONSTANT(CUE_PRAISE, 4)
CONSTANT(CUE_FOCUS, 5)
CONSTANT(CUE_CONFIRM, 6)
CONSTANT(CUE_BACK, 7)
CONSTANT(CUE_METRONOME, 8)
AT_LEAST(CUE_COUNT, 9)
TYPE(Cue, enum Cue)
#endif

#ifdef HEADER_audio_mixer_h
#include "audio/mixer.h"
TYPE(Mixer, struct Mixer)
FUNCTION(mixer_create, Mixer *(Playlist *, float, float))
FUNCTION(mixer_destroy, void (Mixer *))
FUNCTION(mixer_set_gains, void (Mixer *, float, float))
FUNCTION(mixer_frame, int64_t (const Mixer *))
FUNCTION(mixer_hear, void (Mixer *, const Tally *))
FUNCTION(mixer_cue_now, void (Mixer *, Cue, Mark))
FUNCTION(mixer_fade_in, void (Mixer *))
FUNCTION(mixer_render, void (Mixer *, Stereo *, int))
#ifndef MIXER_CEILING
#error "MIXER_CEILING is gone"
#endif
#endif

#ifdef HEADER_audio_notes_h
#include "audio/notes.h"
FIRST_FIELD(Notes, din, Choir)
FIELD(Notes, din, signals, Choir)
FIELD(Notes, signals, swell, Swell)
FIELD(Notes, swell, random, Random)
FIELD(Notes, random, faction, int32_t)
FIELD(Notes, faction, heat, float)
FIELD(Notes, heat, heat_pan, float)
FIELD(Notes, heat_pan, heat_gain, float)
FIELD(Notes, heat_gain, busy, int)
FIELD(Notes, busy, melody, int[4])
FIELD(Notes, melody, rest_until, int64_t[12][4])
FIELD(Notes, rest_until, urgent_until, int64_t)
TYPE(Notes, struct Notes)
FUNCTION(notes_play, void (Notes *, const Tally *, int64_t, Key))
FUNCTION(notes_render, bool (Notes *, int64_t, Stereo *, Stereo *, int))
#endif

#ifdef HEADER_audio_ogg_h
#include "audio/ogg.h"
CONSTANT(OGG_LOWEST_RATE, 8000)
CONSTANT(OGG_HIGHEST_RATE, 192000)
FIRST_FIELD(OggFacts, channels, int)
FIELD(OggFacts, channels, rate, int)
FIELD(OggFacts, rate, size, size_t)
TYPE(OggFacts, struct OggFacts)
FUNCTION(ogg_check, bool (const uint8_t *, size_t, const char *, OggFacts *, Error *))
FUNCTION(ogg_page_checksum, uint32_t (const uint8_t *, size_t))
#endif

#ifdef HEADER_audio_onsets_h
#include "audio/onsets.h"
FIRST_FIELD(Onset, time, double)
FIELD(Onset, time, weight, float)
TYPE(Onset, struct Onset)
FIRST_FIELD(Onsets, items, Onset *)
FIELD(Onsets, items, count, int)
FIELD(Onsets, count, seconds, double)
FIELD(Onsets, seconds, first_sound, double)
TYPE(Onsets, struct Onsets)
TYPE(OnsetFinder, struct OnsetFinder)
FUNCTION(onset_finder_create, OnsetFinder *(void))
FUNCTION(onset_finder_hear, void (OnsetFinder *, const Stereo *, int))
FUNCTION(onset_finder_finish, Onsets (OnsetFinder *))
#endif

#ifdef HEADER_audio_output_h
#include "audio/output.h"
CONSTANT(OUTPUT_BLOCK, 500)
CONSTANT(OUTPUT_MOST_WAITING, 12000)
CONSTANT(OUTPUT_PLAYING, 0)
CONSTANT(OUTPUT_DRY, 1)
CONSTANT(OUTPUT_LOST, 2)
TYPE(OutputState, enum OutputState)
FIRST_FIELD(OutputReport, state, OutputState)
FIELD(OutputReport, state, waiting, int)
FIELD(OutputReport, waiting, latency, int)
TYPE(OutputReport, struct OutputReport)
TYPE(Output, struct Output)
FUNCTION(output_open, Output *(void))
FUNCTION(output_close, void (Output *))
FUNCTION(output_period, int (const Output *))
FUNCTION(output_roster, uint64_t (void))
FUNCTION(output_poll, OutputReport (Output *))
FUNCTION(output_start, int64_t (Output *))
FUNCTION(output_write, void (Output *, const Stereo *, int))
#endif

#ifdef HEADER_audio_pacer_h
#include "audio/pacer.h"
FIRST_FIELD(Pacer, started, bool)
FIELD(Pacer, started, beat, double)
FIELD(Pacer, beat, position, double)
TYPE(Pacer, struct Pacer)
FIRST_FIELD(Pace, ticks, int32_t)
FIELD(Pace, ticks, fraction, float)
FIELD(Pace, fraction, match_beat, double)
FIELD(Pace, match_beat, on_grid, bool)
TYPE(Pace, struct Pace)
FUNCTION(pacer_step, Pace (Pacer *, double, int32_t, int))
#endif

#ifdef HEADER_audio_phrases_h
#include "audio/phrases.h"
FIRST_FIELD(Occasion, frame, int64_t)
FIELD(Occasion, frame, key, Key)
FIELD(Occasion, key, faction, int32_t)
FIELD(Occasion, faction, mark, Mark)
TYPE(Occasion, struct Occasion)
FUNCTION(phrase_play_moment, void (Choir *, Moment, Occasion))
FUNCTION(phrase_play_cue, void (Choir *, Cue, Occasion))
FUNCTION(phrase_rest, int (Moment))
#endif

#ifdef HEADER_audio_playlist_h
#include "audio/playlist.h"
TYPE(PlaylistReport, void (void *, const Error *))
FIRST_FIELD(PlaylistSetup, shipped, const char *)
FIELD(PlaylistSetup, shipped, own, const char *)
FIELD(PlaylistSetup, own, turn, unsigned int)
FIELD(PlaylistSetup, turn, report, PlaylistReport *)
FIELD(PlaylistSetup, report, context, void *)
TYPE(PlaylistSetup, struct PlaylistSetup)
TYPE(Playlist, struct Playlist)
FUNCTION(playlist_create, Playlist *(PlaylistSetup))
FUNCTION(playlist_destroy, void (Playlist *))
FUNCTION(playlist_load, void (Playlist *))
FUNCTION(playlist_vet, bool (Playlist *))
FUNCTION(playlist_read, Key (Playlist *, int64_t, Stereo *, int))
#endif

#ifdef HEADER_audio_pulse_h
#include "audio/pulse.h"
FIRST_FIELD(Pulse, found, bool)
FIELD(Pulse, found, tempo, double)
FIELD(Pulse, tempo, first_beat, double)
FIELD(Pulse, first_beat, drift, double)
FIELD(Pulse, drift, wander, double)
FIELD(Pulse, wander, on_grid, double)
TYPE(Pulse, struct Pulse)
FUNCTION(pulse_find, Pulse (const Onsets *))
FUNCTION(pulse_fault, const char *(Pulse))
#endif

#ifdef HEADER_audio_recording_h
#include "audio/recording.h"
CONSTANT(MUTE_NOTHING, 0)
CONSTANT(MUTE_MUSIC, 1)
CONSTANT(MUTE_NOTES, 2)
TYPE(Mute, enum Mute)
TYPE(Recording, struct Recording)
FUNCTION(recording_start, Recording *(const char *, Mute, int32_t, Error *))
FUNCTION(recording_hear, void (Recording *, const Sim *))
FUNCTION(recording_finish, bool (Recording *, Error *))
FUNCTION(recording_abandon, void (Recording *))
#endif

#ifdef HEADER_audio_resampler_h
#include "audio/resampler.h"
TYPE(SoundReader, int (void *, Stereo *, int))
TYPE(Resampler, struct Resampler)
FUNCTION(resampler_create, Resampler *(int, SoundReader *, void *))
FUNCTION(resampler_destroy, void (Resampler *))
FUNCTION(resampler_read, int (Resampler *, Stereo *, int))
#endif

#ifdef HEADER_audio_reverb_h
#include "audio/reverb.h"
TYPE(Reverb, struct Reverb)
FUNCTION(reverb_create, Reverb *(double, double))
FUNCTION(reverb_destroy, void (Reverb *))
FUNCTION(reverb_step, Stereo (Reverb *, Stereo))
#endif

#ifdef HEADER_audio_stream_h
#include "audio/stream.h"
FIRST_FIELD(Desk, lock, pthread_mutex_t)
FIELD(Desk, lock, tally, Tally)
FIELD(Desk, tally, cues, Mark[9])
FIELD(Desk, cues, music, float)
FIELD(Desk, music, effects, float)
FIELD(Desk, effects, closing, bool)
FIELD(Desk, closing, open_sixteenth, int64_t)
FIELD(Desk, open_sixteenth, clock, BeatClock)
FIELD(Desk, clock, has_device, bool)
TYPE(Desk, struct Desk)
FUNCTION(stream_run, void (Desk *, Playlist *))
#endif

#ifdef HEADER_audio_swell_h
#include "audio/swell.h"
CONSTANT(SWELL_NOTES, 8)
FIRST_FIELD(Swell, sounding, bool)
FIELD(Swell, sounding, pitch, int[8])
FIELD(Swell, pitch, sides, struct SwellSide[2])
TYPE(Swell, struct Swell)
FUNCTION(swell_steer, void (Swell *, Key, float, float))
FUNCTION(swell_render, bool (Swell *, Stereo *, int))
#endif

#ifdef HEADER_audio_tally_h
#include "audio/tally.h"
CONSTANT(TALLY_ZONES, 5)
CONSTANT(MOMENT_VICTORY, 0)
CONSTANT(MOMENT_DEFEAT, 1)
CONSTANT(MOMENT_DRAW, 2)
CONSTANT(MOMENT_ALERT, 3)
CONSTANT(MOMENT_LOSS, 4)
CONSTANT(MOMENT_OUT, 5)
CONSTANT(MOMENT_DESTROY, 6)
CONSTANT(MOMENT_UPGRADE, 7)
CONSTANT(MOMENT_BUILD, 8)
CONSTANT(MOMENT_SEND, 9)
CONSTANT(MOMENT_HIT, 10)
CONSTANT(MOMENT_SPEND, 11)
AT_LEAST(MOMENT_COUNT, 12)
TYPE(Moment, enum Moment)
FIRST_FIELD(Mark, gain, float)
FIELD(Mark, gain, pan, float)
FIELD(Mark, pan, rise, float)
TYPE(Mark, struct Mark)
FIRST_FIELD(Zone, weight, float)
FIELD(Zone, weight, pan, float)
FIELD(Zone, pan, gain, float)
FIELD(Zone, gain, factions, unsigned int)
TYPE(Zone, struct Zone)
FIRST_FIELD(Tally, zones, Zone[5])
FIELD(Tally, zones, marks, Mark[12][4])
FIELD(Tally, marks, cues, Mark[9])
FIELD(Tally, cues, faction, int32_t)
TYPE(Tally, struct Tally)
FUNCTION(tally_add, void (Tally *, const Sim *, Listener))
#endif

#ifdef HEADER_audio_tempo_h
#include "audio/tempo.h"
CONSTANT(FRAMES_PER_SECOND, 48000)
CONSTANT(FRAMES_PER_TICK, 1000)
CONSTANT(FRAMES_PER_SIXTEENTH, 6000)
CONSTANT(FRAMES_PER_BEAT, 24000)
CONSTANT(FRAMES_PER_BAR, 96000)
CONSTANT(FINALE_BEATS, 8)
FIRST_FIELD(Stereo, left, float)
FIELD(Stereo, left, right, float)
TYPE(Stereo, struct Stereo)
FUNCTION(frame_round_up, int64_t (int64_t, int64_t))
#endif

#ifdef HEADER_audio_tone_h
#include "audio/tone.h"
CONSTANT(TIMBRE_PLAIN, 0)
CONSTANT(TIMBRE_GLASS, 1)
CONSTANT(TIMBRE_WOOD, 2)
CONSTANT(TIMBRE_STRING, 3)
CONSTANT(TIMBRE_GONG, 4)
CONSTANT(TIMBRE_HORN, 5)
CONSTANT(TIMBRE_GLOW, 6)
TYPE(Timbre, enum Timbre)
FIRST_FIELD(Tone, start, int64_t)
FIELD(Tone, start, timbre, Timbre)
FIELD(Tone, timbre, pitch, int)
FIELD(Tone, pitch, gain, float)
FIELD(Tone, gain, pan, float)
FIELD(Tone, pan, ring, float)
TYPE(Tone, struct Tone)
CONSTANT(VOICE_PARTIALS, 8)
CONSTANT(CHOIR_VOICES, 48)
FIRST_FIELD(Voice, start, int64_t)
FIELD(Voice, start, end, int64_t)
FIELD(Voice, end, x, float[8])
FIELD(Voice, x, y, float[8])
FIELD(Voice, y, turn_x, float[8])
FIELD(Voice, turn_x, turn_y, float[8])
FIELD(Voice, turn_y, opening, float)
FIELD(Voice, opening, attack, float)
FIELD(Voice, attack, pan, Stereo)
TYPE(Voice, struct Voice)
FIRST_FIELD(Choir, voices, Voice[48])
TYPE(Choir, struct Choir)
FUNCTION(choir_play, void (Choir *, Tone))
FUNCTION(choir_render, bool (Choir *, int64_t, Stereo *, int))
FUNCTION(stereo_pan, Stereo (float))
#endif

#ifdef HEADER_audio_track_info_h
#include "audio/track_info.h"
FIRST_FIELD(TrackInfo, first_beat_ms, int32_t)
FIELD(TrackInfo, first_beat_ms, key, Key)
FIELD(TrackInfo, key, has_key, bool)
TYPE(TrackInfo, struct TrackInfo)
FUNCTION(track_info_parse, bool (const char *, size_t, const char *, TrackInfo *, Error *))
FUNCTION(track_info_path, char *(const char *))
FUNCTION(track_info_load, bool (const char *, TrackInfo *, Error *))
FUNCTION(track_info_save, bool (const char *, TrackInfo, Error *))
#endif

#ifdef HEADER_audio_wav_h
#include "audio/wav.h"
TYPE(Wav, struct Wav)
FUNCTION(wav_create, Wav *(const char *, Error *))
FUNCTION(wav_write, void (Wav *, const Stereo *, int))
FUNCTION(wav_finish, bool (Wav *, Error *))
FUNCTION(wav_abandon, void (Wav *))
#endif

#ifdef HEADER_base_bytes_h
#include "base/bytes.h"
FIRST_FIELD(Bytes, data, uint8_t *)
FIELD(Bytes, data, size, size_t)
FIELD(Bytes, size, capacity, size_t)
TYPE(Bytes, struct Bytes)
FIRST_FIELD(Reader, data, const uint8_t *)
FIELD(Reader, data, left, size_t)
FIELD(Reader, left, failed, bool)
TYPE(Reader, struct Reader)
FUNCTION(bytes_free, void (Bytes *))
FUNCTION(bytes_extend, uint8_t *(Bytes *, size_t))
FUNCTION(bytes_put, void (Bytes *, const void *, size_t))
FUNCTION(bytes_put_u8, void (Bytes *, uint8_t))
FUNCTION(bytes_put_u16, void (Bytes *, uint16_t))
FUNCTION(bytes_put_u32, void (Bytes *, uint32_t))
FUNCTION(bytes_put_u64, void (Bytes *, uint64_t))
FUNCTION(bytes_put_i32, void (Bytes *, int32_t))
FUNCTION(bytes_put_block, void (Bytes *, const void *, size_t))
FUNCTION(bytes_put_text, void (Bytes *, const char *))
FUNCTION(reader_of, Reader (const void *, size_t))
FUNCTION(reader_take, const uint8_t *(Reader *, size_t))
FUNCTION(reader_u8, uint8_t (Reader *))
FUNCTION(reader_u16, uint16_t (Reader *))
FUNCTION(reader_u32, uint32_t (Reader *))
FUNCTION(reader_u64, uint64_t (Reader *))
FUNCTION(reader_i32, int32_t (Reader *))
FUNCTION(reader_between, int32_t (Reader *, int32_t, int32_t))
FUNCTION(reader_block, Reader (Reader *))
FUNCTION(reader_text, char *(Reader *))
FUNCTION(reader_done, bool (const Reader *))
#endif

#ifdef HEADER_base_clock_h
#include "base/clock.h"
FUNCTION(clock_nanoseconds, int64_t (void))
FUNCTION(clock_seconds, double (void))
FUNCTION(clock_sleep, void (double))
#endif

#ifdef HEADER_base_crew_h
#include "base/crew.h"
FUNCTION(crew_cores, int (void))
FUNCTION(crew_create, Workers *(int))
FUNCTION(crew_destroy, void (Workers *))
#endif

#ifdef HEADER_base_error_h
#include "base/error.h"
FIRST_FIELD(Error, text, char[1024])
TYPE(Error, struct Error)
FUNCTION(error_set, bool (Error *, const char *, int, const char *, ...))
FUNCTION(error_cause, const char *(const Error *, const char *))
FUNCTION(error_print, void (const Error *))
#endif

#ifdef HEADER_base_file_h
#include "base/file.h"
FUNCTION(file_read, char *(const char *, size_t, size_t *, Error *))
FUNCTION(file_write, bool (const char *, const void *, size_t, Error *))
FUNCTION(file_exists, bool (const char *))
FUNCTION(file_is_same, bool (const char *, const char *))
FUNCTION(folder_create, bool (const char *, Error *))
FIRST_FIELD(FileList, paths, char **)
FIELD(FileList, paths, count, int)
TYPE(FileList, struct FileList)
FUNCTION(folder_list, FileList (const char *, const char *))
FUNCTION(file_list_free, void (FileList *))
#endif

#ifdef HEADER_base_file_writer_h
#include "base/file_writer.h"
FIRST_FIELD(FileWriter, file, FILE *)
FIELD(FileWriter, file, path, char *)
FIELD(FileWriter, path, target, char *)
FIELD(FileWriter, target, temporary, char *)
FIELD(FileWriter, temporary, cause, int)
TYPE(FileWriter, struct FileWriter)
FUNCTION(file_writer_open, bool (FileWriter *, const char *, Error *))
FUNCTION(file_writer_put, void (FileWriter *, const void *, size_t))
FUNCTION(file_writer_rewind, bool (FileWriter *))
FUNCTION(file_writer_finish, bool (FileWriter *, Error *))
FUNCTION(file_writer_abandon, void (FileWriter *))
#endif

#ifdef HEADER_base_ini_text_h
#include "base/ini_text.h"
CONSTANT(INI_SECTION, 0)
CONSTANT(INI_KEY, 1)
CONSTANT(INI_COMMENT, 2)
CONSTANT(INI_BAD, 3)
TYPE(IniKind, enum IniKind)
FIRST_FIELD(IniLine, kind, IniKind)
FIELD(IniLine, kind, number, int)
FIELD(IniLine, number, section, const char *)
FIELD(IniLine, section, label, const char *)
FIELD(IniLine, label, key, const char *)
FIELD(IniLine, key, value, const char *)
FIELD(IniLine, value, text, const char *)
FIELD(IniLine, text, comment, const char *)
TYPE(IniLine, struct IniLine)
FIRST_FIELD(IniText, lines, IniLine *)
FIELD(IniText, lines, count, int)
FIELD(IniText, count, storage, char *)
TYPE(IniText, struct IniText)
FUNCTION(ini_text_read, IniText (const char *, size_t))
FUNCTION(ini_text_free, void (IniText *))
FUNCTION(ini_text_flag, bool (const char *, bool *))
#endif

#ifdef HEADER_base_memory_h
#include "base/memory.h"
FUNCTION(memory_exhausted, void (void))
FUNCTION(memory_new, void *(size_t, size_t))
FUNCTION(memory_resize, void *(void *, size_t, size_t))
FUNCTION(memory_reserve, void *(void *, int *, int, size_t))
#ifndef COUNT_OF
#error "COUNT_OF is gone"
#endif
#endif

#ifdef HEADER_base_paths_h
#include "base/paths.h"
FUNCTION(path_shipped, char *(const char *))
FUNCTION(path_user_data, char *(const char *))
FUNCTION(path_user_config, char *(const char *))
FUNCTION(path_stem, char *(const char *))
FUNCTION(path_folder, char *(const char *))
#endif

#ifdef HEADER_base_phase_timer_h
#include "base/phase_timer.h"
FIRST_FIELD(PhaseTimer, probe, Probe)
FIELD(PhaseTimer, probe, nanoseconds, int64_t[7])
FIELD(PhaseTimer, nanoseconds, ticks, int64_t)
FIELD(PhaseTimer, ticks, phase, Phase)
FIELD(PhaseTimer, phase, began, int64_t)
TYPE(PhaseTimer, struct PhaseTimer)
FUNCTION(phase_timer_reset, void (PhaseTimer *))
FUNCTION(phase_timer_total, int64_t (const PhaseTimer *))
#endif

#ifdef HEADER_base_text_h
#include "base/text.h"
FUNCTION(text_format, char *(const char *, ...))
FUNCTION(text_copy, char *(const char *))
FIRST_FIELD(TextStream, out, FILE *)
FIELD(TextStream, out, text, char *)
FIELD(TextStream, text, size, size_t)
TYPE(TextStream, struct TextStream)
FUNCTION(text_stream_begin, FILE *(TextStream *))
FUNCTION(text_stream_end, char *(TextStream *))
FUNCTION(text_number, bool (const char *, int64_t, int64_t, int64_t *))
FUNCTION(text_take_line, char *(char **))
FUNCTION(text_utf8_prefix, size_t (const char *, size_t))
FIRST_FIELD(ClockText, text, char[24])
TYPE(ClockText, struct ClockText)
FUNCTION(text_clock, ClockText (int))
FIRST_FIELD(CountText, text, char[24])
TYPE(CountText, struct CountText)
FUNCTION(text_count, CountText (int64_t))
#endif

#ifdef HEADER_cli_commands_h
#include "cli/commands.h"
CONSTANT(STATUS_DONE, 0)
CONSTANT(STATUS_FAILED, 1)
CONSTANT(STATUS_USAGE, 2)
CONSTANT(KEEP_GOING, -1)
FUNCTION(command_menu, int (int, char **))
FUNCTION(command_play, int (int, char **))
FUNCTION(command_sim, int (int, char **))
FUNCTION(command_replay, int (int, char **))
FUNCTION(command_tournament, int (int, char **))
FUNCTION(command_edit, int (int, char **))
FUNCTION(command_map_check, int (int, char **))
FUNCTION(command_map_analyze, int (int, char **))
FUNCTION(command_map_generate, int (int, char **))
FUNCTION(command_map_import, int (int, char **))
FUNCTION(command_music_check, int (int, char **))
#endif

#ifdef HEADER_cli_match_options_h
#include "cli/match_options.h"
CONSTANT(OPTION_SEED, 256)
CONSTANT(OPTION_SWARM, 257)
CONSTANT(OPTION_THREADS, 258)
CONSTANT(OPTION_PLAYER, 259)
CONSTANT(OPTION_OWN, 260)
FUNCTION(match_options_read, bool (const char *, int, const char *, MatchSetup *))
FUNCTION(match_options_load, Map *(const char *))
FUNCTION(match_options_start, Match *(const char *, const MatchSetup *))
#ifndef MATCH_OPTIONS
#error "MATCH_OPTIONS is gone"
#endif
#ifndef MATCH_OPTIONS_HELP
#error "MATCH_OPTIONS_HELP is gone"
#endif
#endif

#ifdef HEADER_cli_meter_h
#include "cli/meter.h"
FIRST_FIELD(Meter, things, const char *)
FIELD(Meter, things, started, double)
FIELD(Meter, started, shown, double)
TYPE(Meter, struct Meter)
FUNCTION(meter_start, Meter (const char *))
FUNCTION(meter_show, void (Meter *, int, int))
#endif

#ifdef HEADER_cli_result_h
#include "cli/result.h"
FUNCTION(result_print, void (const Match *, bool))
#endif

#ifdef HEADER_cli_usage_h
#include "cli/usage.h"
FUNCTION(usage_error, int (const char *, const char *, ...))
FUNCTION(usage_next_option, int (const char *, int, char **, const char *, const struct option *))
FUNCTION(usage_overwrites, bool (const char *, const char *, const char *, const char *))
FUNCTION(usage_overwrites_map, bool (const char *, const char *, const char *, const char *))
FUNCTION(usage_number, bool (const char *, const char *, const char *, int64_t, int64_t, int64_t *))
#endif

#ifdef HEADER_editor_document_h
#include "editor/document.h"
FIRST_FIELD(Document, draft, Draft *)
FIELD(Document, draft, path, char *)
FIELD(Document, path, clean, char *)
FIELD(Document, clean, known, char *)
FIELD(Document, known, noticed, char *)
FIELD(Document, noticed, lifeboat, Lifeboat)
TYPE(Document, struct Document)
FUNCTION(document_start, void (Document *, Design))
FUNCTION(document_open, bool (Document *, const char *, Error *))
FUNCTION(document_start_blank, void (Document *, const char *))
FUNCTION(document_recover, bool (Document *, Lifeboat *, Error *))
FUNCTION(document_close, void (Document *))
FUNCTION(document_unsaved, bool (const Document *))
FUNCTION(document_path_for, char *(const char *, Error *))
FUNCTION(document_suggest_name, char *(const Document *))
FUNCTION(document_make_own, void (Document *))
FUNCTION(document_would_overwrite, bool (const Document *, const char *))
FUNCTION(document_save, bool (Document *, const char *, Error *))
FUNCTION(document_changed_outside, bool (Document *))
FUNCTION(document_reload, bool (Document *, Error *))
FUNCTION(document_protect, bool (Document *, Error *))
#endif

#ifdef HEADER_editor_draft_h
#include "editor/draft.h"
CONSTANT(UNSELECTED, -1)
CONSTANT(MIXED, -1)
FIRST_FIELD(Draft, design, Design)
FIELD(Draft, design, layout, Layout)
FIELD(Draft, layout, problems, Problems)
FIELD(Draft, problems, text, char *)
FIELD(Draft, text, grips, int[1024])
FIELD(Draft, grips, steps, Design *)
FIELD(Draft, steps, step, int)
FIELD(Draft, step, step_count, int)
FIELD(Draft, step_count, step_capacity, int)
FIELD(Draft, step_capacity, touched, bool)
TYPE(Draft, struct Draft)
FUNCTION(draft_create, Draft *(Design))
FUNCTION(draft_destroy, void (Draft *))
FUNCTION(draft_touch, void (Draft *))
FUNCTION(draft_replace, void (Draft *, Design))
FUNCTION(draft_commit, void (Draft *))
FUNCTION(draft_cancel, void (Draft *))
FUNCTION(draft_undo, bool (Draft *))
FUNCTION(draft_redo, bool (Draft *))
FUNCTION(draft_deselect, void (Draft *))
FUNCTION(draft_select, void (Draft *, int))
FUNCTION(draft_selected_count, int (const Draft *))
FUNCTION(draft_first_selected, int (const Draft *))
FUNCTION(draft_grabbed, StarSetup (const Draft *, int))
FUNCTION(draft_shared_values, StarSetup (const Draft *))
#endif

#ifdef HEADER_editor_editor_h
#include "editor/editor.h"
FUNCTION(editor_screen_new, Screen *(App *))
FUNCTION(editor_screen_create, Screen *(App *, Document))
#endif

#ifdef HEADER_editor_edits_h
#include "editor/edits.h"
FUNCTION(edit_place, bool (Draft *, Point))
FUNCTION(edit_move_from, void (Draft *, const Point *, Point))
FUNCTION(edit_move, void (Draft *, Point))
FUNCTION(edit_swing, void (Draft *, double, double))
FUNCTION(edit_settle, void (Draft *))
FUNCTION(edit_duplicate, bool (Draft *))
FUNCTION(edit_delete, void (Draft *))
FUNCTION(edit_set_owner, void (Draft *, int))
FUNCTION(edit_set_level, void (Draft *, int))
FUNCTION(edit_set_max_level, void (Draft *, int))
FUNCTION(edit_set_troops, void (Draft *, int))
FUNCTION(edit_rename, bool (Draft *, const char *))
FUNCTION(edit_set_free, bool (Draft *))
FUNCTION(edit_rejoin, void (Draft *))
FUNCTION(edit_set_symmetry, bool (Draft *, Symmetry))
#endif

#ifdef HEADER_editor_heat_image_h
#include "editor/heat_image.h"
FIRST_FIELD(HeatImage, corner, Vec)
FIELD(HeatImage, corner, cell, float)
FIELD(HeatImage, cell, warmth, float[160][160])
TYPE(HeatImage, struct HeatImage)
FUNCTION(heat_image_create, HeatImage *(const Heat *))
FUNCTION(heat_image_draw, void (const HeatImage *, Canvas *, const Camera *))
FUNCTION(heat_draw_falls, void (const Map *, const Analysis *, Canvas *, const Camera *))
FUNCTION(heat_write_png, bool (const Map *, const Analysis *, const char *, Error *))
#endif

#ifdef HEADER_editor_lifeboat_h
#include "editor/lifeboat.h"
FIRST_FIELD(Lifeboat, file, char *)
FIELD(Lifeboat, file, lock, int)
FIELD(Lifeboat, lock, origin, char *)
FIELD(Lifeboat, origin, text, char *)
TYPE(Lifeboat, struct Lifeboat)
FUNCTION(lifeboat_store, bool (Lifeboat *, const char *, const char *, Error *))
FUNCTION(lifeboat_find, bool (Lifeboat *))
FUNCTION(lifeboat_release, void (Lifeboat *))
FUNCTION(lifeboat_scuttle, void (Lifeboat *))
#endif

#ifdef HEADER_editor_open_screen_h
#include "editor/open_screen.h"
TYPE(MapChosen, void (App *, void *, const char *))
FUNCTION(open_screen_create, Screen *(MapChosen *, void *))
#endif

#ifdef HEADER_editor_snap_h
#include "editor/snap.h"
CONSTANT(SNAP_GRID, 50)
CONSTANT(SNAP_DEGREES, 15)
FIRST_FIELD(Snap, grid, bool)
FIELD(Snap, grid, angle, bool)
TYPE(Snap, struct Snap)
FUNCTION(snap_place, Vec (Snap, Symmetry, Vec))
FUNCTION(snap_axis_count, int (Symmetry))
FUNCTION(snap_axis, Vec (Symmetry, int))
#endif

#ifdef HEADER_editor_trial_h
#include "editor/trial.h"
CONSTANT(TRIAL_MATCHES, 60)
FIRST_FIELD(Trial, map, Map *)
FIELD(Trial, map, matches, int)
FIELD(Trial, matches, done, atomic_int)
FIELD(Trial, done, running, bool)
FIELD(Trial, running, analysis, Analysis *)
FIELD(Trial, analysis, heat, HeatImage *)
FIELD(Trial, heat, verdict, char *)
FIELD(Trial, verdict, thread, pthread_t)
FIELD(Trial, thread, cancel, atomic_bool)
FIELD(Trial, cancel, finished, atomic_bool)
TYPE(Trial, struct Trial)
FUNCTION(trial_start, Trial *(Map *, int))
FUNCTION(trial_destroy, void (Trial *))
FUNCTION(trial_poll, bool (Trial *))
FUNCTION(trial_fits, bool (const Trial *, const Layout *))
#endif

#ifdef HEADER_map_comments_h
#include "map/comments.h"
FIRST_FIELD(CommentRun, first, const IniLine *)
FIELD(CommentRun, first, count, int)
FIELD(CommentRun, count, after, int)
TYPE(CommentRun, struct CommentRun)
FUNCTION(comments_pass, void (CommentRun *, const IniLine *))
FUNCTION(comments_take_ending, char *(CommentRun *, int))
FUNCTION(comments_take_rest, char *(CommentRun *, int))
FUNCTION(comments_bequeath, void (const char *, char **))
#endif

#ifdef HEADER_map_design_h
#include "map/design.h"
AT_LEAST(MAP_FORMAT, 1)
CONSTANT(MAP_SIZE_LIMIT, 1048576)
CONSTANT(DEFAULT_MAX_LEVEL, 2)
CONSTANT(MAP_HEADING, 0)
AT_LEAST(MAP_VERSION, 1)
CONSTANT(MAP_NAME, 2)
CONSTANT(MAP_AUTHOR, 3)
CONSTANT(MAP_ABOUT, 4)
CONSTANT(MAP_SYMMETRY, 5)
CONSTANT(MAP_LINES, 6)
CONSTANT(STAR_HEADING, 0)
CONSTANT(STAR_X, 1)
CONSTANT(STAR_Y, 2)
CONSTANT(STAR_OWNER, 3)
CONSTANT(STAR_LEVEL, 4)
CONSTANT(STAR_MAX_LEVEL, 5)
CONSTANT(STAR_TROOPS, 6)
CONSTANT(STAR_COPY, 7)
CONSTANT(STAR_LINES, 8)
VARIABLE(map_keys, const char *const[6])
VARIABLE(star_keys, const char *const[8])
FIRST_FIELD(Remark, line, int)
FIELD(Remark, line, above, char *)
FIELD(Remark, above, beside, char *)
FIELD(Remark, beside, below, char *)
TYPE(Remark, struct Remark)
FIRST_FIELD(DesignStar, name, char *)
FIELD(DesignStar, name, x, int32_t)
FIELD(DesignStar, x, y, int32_t)
FIELD(DesignStar, y, owner, int32_t)
FIELD(DesignStar, owner, level, int32_t)
FIELD(DesignStar, level, max_level, int32_t)
FIELD(DesignStar, max_level, troops, int32_t)
FIELD(DesignStar, troops, copy, bool)
FIELD(DesignStar, copy, unreadable, bool)
FIELD(DesignStar, unreadable, remarks, Remark[8])
TYPE(DesignStar, struct DesignStar)
FIRST_FIELD(Design, name, char *)
FIELD(Design, name, author, char *)
FIELD(Design, author, about, char *)
FIELD(Design, about, symmetry, Symmetry)
FIELD(Design, symmetry, unreadable, bool)
FIELD(Design, unreadable, stars, DesignStar *)
FIELD(Design, stars, count, int)
FIELD(Design, count, capacity, int)
FIELD(Design, capacity, remarks, Remark[6])
FIELD(Design, remarks, last_comments, char *)
TYPE(Design, struct Design)
FUNCTION(design_new, Design (void))
FUNCTION(design_copy, Design (const Design *))
FUNCTION(design_free, void (Design *))
FUNCTION(design_read, Design (const char *, size_t, Problems *))
FUNCTION(design_write, char *(const Design *))
FUNCTION(design_add, DesignStar *(Design *, const char *, int32_t, int32_t))
FUNCTION(design_remove, void (Design *, int))
FUNCTION(design_find, int (const Design *, const char *))
FUNCTION(design_set_text, void (char **, const char *))
#endif

#ifdef HEADER_map_generate_h
#include "map/generate.h"
CONSTANT(GENERATE_LEAST_STARS, 10)
CONSTANT(GENERATE_MOST_STARS, 400)
FIRST_FIELD(Recipe, seed, uint64_t)
FIELD(Recipe, seed, stars, int)
FIELD(Recipe, stars, symmetry, Symmetry)
TYPE(Recipe, struct Recipe)
FUNCTION(generate_design, Design (Recipe))
FUNCTION(generate_map, Map *(Recipe))
#endif

#ifdef HEADER_map_import_h
#include "map/import.h"
FUNCTION(import_planet_wars, Design (const char *, size_t, const char *, Problems *))
#endif

#ifdef HEADER_map_layout_h
#include "map/layout.h"
CONSTANT(MERGE_DISTANCE, 2)
FIRST_FIELD(Origin, star, int)
FIELD(Origin, star, image, int)
TYPE(Origin, struct Origin)
FIRST_FIELD(Layout, stars, StarSetup *)
FIELD(Layout, stars, origins, Origin *)
FIELD(Layout, origins, count, int)
TYPE(Layout, struct Layout)
FUNCTION(layout_make, Layout (const Design *, Problems *))
FUNCTION(layout_free, void (Layout *))
FUNCTION(layout_image, StarSetup (Symmetry, const DesignStar *, int))
FUNCTION(layout_crowded, bool (Point, Point))
FUNCTION(layout_factions, int (const Layout *))
FUNCTION(layout_seats_alike, bool (const Layout *))
#endif

#ifdef HEADER_map_map_h
#include "map/map.h"
FIRST_FIELD(Map, name, char *)
FIELD(Map, name, author, char *)
FIELD(Map, author, about, char *)
FIELD(Map, about, symmetry, Symmetry)
FIELD(Map, symmetry, factions, int)
FIELD(Map, factions, present, bool[4])
FIELD(Map, present, symmetric, bool)
FIELD(Map, symmetric, star_count, int32_t)
FIELD(Map, star_count, stars, StarSetup *)
FIELD(Map, stars, star_names, char **)
FIELD(Map, star_names, text, char *)
FIELD(Map, text, size, size_t)
TYPE(Map, struct Map)
FUNCTION(map_parse, Map *(const char *, size_t, const char *, Error *))
FUNCTION(map_examine, Map *(const char *, size_t, Problems *))
FUNCTION(map_load, Map *(const char *, Error *))
FUNCTION(map_copy, Map *(const Map *))
FUNCTION(map_destroy, void (Map *))
FUNCTION(map_find, char *(const char *, Error *))
FUNCTION(map_list_shipped, FileList (void))
FUNCTION(map_list_saved, FileList (void))
#endif

#ifdef HEADER_map_problems_h
#include "map/problems.h"
CONSTANT(MAX_PROBLEMS, 5000)
FIRST_FIELD(Problem, warning, bool)
FIELD(Problem, warning, line, int)
FIELD(Problem, line, star, int)
FIELD(Problem, star, other, int)
FIELD(Problem, other, text, char *)
TYPE(Problem, struct Problem)
FIRST_FIELD(Problems, items, Problem *)
FIELD(Problems, items, count, int)
FIELD(Problems, count, capacity, int)
FIELD(Problems, capacity, errors, int)
TYPE(Problems, struct Problems)
FUNCTION(problems_error, Problem *(Problems *, int, const char *, ...))
FUNCTION(problems_warn, Problem *(Problems *, int, const char *, ...))
FUNCTION(problems_sort, void (Problems *))
FUNCTION(problem_describe, char *(const Problem *, const char *))
FUNCTION(problems_print, void (const Problems *, const char *))
FUNCTION(problems_summarise, void (const Problems *, const char *, int, Error *))
FUNCTION(problems_free, void (Problems *))
#endif

#ifdef HEADER_map_symmetry_h
#include "map/symmetry.h"
CONSTANT(SYMMETRY_NONE, 0)
CONSTANT(SYMMETRY_MIRROR, 1)
CONSTANT(SYMMETRY_ROTATE2, 2)
CONSTANT(SYMMETRY_ROTATE3, 3)
CONSTANT(SYMMETRY_KALEIDOSCOPE, 4)
AT_LEAST(SYMMETRY_COUNT, 5)
TYPE(Symmetry, enum Symmetry)
CONSTANT(MAX_IMAGES, 6)
FUNCTION(symmetry_name, const char *(Symmetry))
FUNCTION(symmetry_from_name, bool (const char *, Symmetry *))
FUNCTION(symmetry_images, int (Symmetry))
FUNCTION(symmetry_seats, int (Symmetry))
FUNCTION(symmetry_point, Point (Symmetry, int, Point))
FUNCTION(symmetry_owner, int (Symmetry, int, int))
FUNCTION(symmetry_inverse, int (Symmetry, int))
#endif

#ifdef HEADER_match_analysis_h
#include "match/analysis.h"
CONSTANT(HEAT_CELLS, 160)
CONSTANT(ANALYSIS_DEFAULT_MATCHES, 120)
CONSTANT(ANALYSIS_MOST_MATCHES, 1000000)
FIRST_FIELD(Study, map, const Map *)
FIELD(Study, map, matches, int)
FIELD(Study, matches, seed, uint64_t)
FIELD(Study, seed, player, const char *)
FIELD(Study, player, threads, int)
FIELD(Study, threads, beats, int32_t)
FIELD(Study, beats, progress, void (*)(void *, int))
FIELD(Study, progress, context, void *)
FIELD(Study, context, cancel, atomic_bool *)
TYPE(Study, struct Study)
FIRST_FIELD(Heat, corner, Point)
FIELD(Heat, corner, cell, int32_t)
FIELD(Heat, cell, losses, int64_t[160][160])
TYPE(Heat, struct Heat)
FIRST_FIELD(Analysis, matches, int)
FIELD(Analysis, matches, limit, int32_t)
FIELD(Analysis, limit, wins, int[4])
FIELD(Analysis, wins, draws, int)
FIELD(Analysis, draws, stalemates, int)
FIELD(Analysis, stalemates, shortest_tenth, int32_t)
FIELD(Analysis, shortest_tenth, median, int32_t)
FIELD(Analysis, median, longest_tenth, int32_t)
FIELD(Analysis, longest_tenth, star_count, int)
FIELD(Analysis, star_count, falls, int[1024])
FIELD(Analysis, falls, busiest, int[1024])
FIELD(Analysis, busiest, heat, Heat)
TYPE(Analysis, struct Analysis)
CONSTANT(FAIRNESS_UNKNOWN, 0)
CONSTANT(FAIRNESS_EVEN, 1)
CONSTANT(FAIRNESS_UNEVEN, 2)
TYPE(Fairness, enum Fairness)
FUNCTION(analysis_run, Analysis *(const Study *, Error *))
FUNCTION(analysis_chi_square, double (const Analysis *, const Map *))
FUNCTION(analysis_fairness, Fairness (const Analysis *, const Map *))
FUNCTION(analysis_deadlocks, bool (const Analysis *))
FUNCTION(analysis_verdict, char *(const Analysis *, const Map *))
#endif

#ifdef HEADER_match_batch_h
#include "match/batch.h"
FIRST_FIELD(Batch, count, int)
FIELD(Batch, count, beats, int32_t)
FIELD(Batch, beats, threads, int)
FIELD(Batch, threads, context, void *)
FIELD(Batch, context, prepare, void (*)(void *, int, MatchSetup *))
FIELD(Batch, prepare, observe, void (*)(void *, int, int, Match *))
FIELD(Batch, observe, finish, void (*)(void *, int, int, const Match *))
FIELD(Batch, finish, cancel, atomic_bool *)
TYPE(Batch, struct Batch)
FUNCTION(batch_workers, int (const Batch *))
FUNCTION(batch_run, bool (const Batch *, Error *))
#endif

#ifdef HEADER_match_bot_h
#include "match/bot.h"
TYPE(Bot, struct Bot)
TYPE(BotDoor, const char *(void *, const Order *))
FUNCTION(bot_create, Bot *(const char *, int32_t, bool, Error *))
FUNCTION(bot_destroy, void (Bot *))
FUNCTION(bot_is_ready, bool (const Bot *))
FUNCTION(bot_ask, void (Bot *, const struct Map *, const Sim *, const Survey *))
FUNCTION(bot_listen, bool (Bot *, BotDoor *, void *, Error *))
#endif

#ifdef HEADER_match_bot_answer_h
#include "match/bot_answer.h"
FIRST_FIELD(BotOrder, order, Order)
FIELD(BotOrder, order, fault, const char *)
TYPE(BotOrder, struct BotOrder)
FIRST_FIELD(BotAnswer, orders, BotOrder *)
FIELD(BotAnswer, orders, count, int)
FIELD(BotAnswer, count, capacity, int)
FIELD(BotAnswer, capacity, excess, int)
FIELD(BotAnswer, excess, unknown_key, bool)
TYPE(BotAnswer, struct BotAnswer)
FUNCTION(bot_answer_parse, bool (BotAnswer *, const char *, size_t, int32_t, Error *))
FUNCTION(bot_answer_free, void (BotAnswer *))
#endif

#ifdef HEADER_match_child_h
#include "match/child.h"
CONSTANT(CHILD_LINE_LIMIT, 1048576)
TYPE(Child, struct Child)
CONSTANT(CHILD_ANSWERED, 0)
CONSTANT(CHILD_THINKING, 1)
CONSTANT(CHILD_NOT_READING, 2)
CONSTANT(CHILD_CLOSED, 3)
CONSTANT(CHILD_FLOODED, 4)
TYPE(ChildNews, enum ChildNews)
FUNCTION(child_start, Child *(const char *, Error *))
FUNCTION(child_stop, int (Child *, double))
FUNCTION(child_send, void (Child *, const char *))
FUNCTION(child_receive, ChildNews (Child *, double, Reader *))
#endif

#ifdef HEADER_match_chunk_h
#include "match/chunk.h"
CONSTANT(CHUNK_PREAMBLE_SIZE, 16)
CONSTANT(CHUNK_HEAD_SIZE, 5)
CONSTANT(CHUNK_SUM_SIZE, 8)
FIRST_FIELD(ChunkFormat, magic, char[9])
FIELD(ChunkFormat, magic, noun, const char *)
FIELD(ChunkFormat, noun, version, uint32_t)
TYPE(ChunkFormat, struct ChunkFormat)
FIRST_FIELD(ChunkWriter, bytes, Bytes *)
FIELD(ChunkWriter, bytes, start, size_t)
FIELD(ChunkWriter, start, sum, uint64_t)
TYPE(ChunkWriter, struct ChunkWriter)
FIRST_FIELD(ChunkReader, rest, Reader)
FIELD(ChunkReader, rest, sum, uint64_t)
TYPE(ChunkReader, struct ChunkReader)
CONSTANT(CHUNK_SOUND, 0)
CONSTANT(CHUNK_CUT, 1)
CONSTANT(CHUNK_ALTERED, 2)
TYPE(ChunkState, enum ChunkState)
FUNCTION(chunk_start_file, ChunkWriter (Bytes *, const ChunkFormat *))
FUNCTION(chunk_begin, void (ChunkWriter *, uint8_t))
FUNCTION(chunk_end, void (ChunkWriter *))
FUNCTION(chunk_open_file, bool (ChunkReader *, const ChunkFormat *, Reader, const char *, Error *))
FUNCTION(chunk_next, ChunkState (ChunkReader *, uint8_t *, Reader *))
#endif

#ifdef HEADER_match_history_h
#include "match/history.h"
CONSTANT(HISTORY_LIMIT, 512)
FIRST_FIELD(HistorySample, tick, int32_t)
FIELD(HistorySample, tick, troops, int32_t[4])
FIELD(HistorySample, troops, stars, int32_t[4])
TYPE(HistorySample, struct HistorySample)
FIRST_FIELD(History, count, int32_t)
FIELD(History, count, halvings, int32_t)
FIELD(History, halvings, samples, HistorySample[512])
TYPE(History, struct History)
FUNCTION(history_note, void (History *, const Sim *))
FUNCTION(history_write, void (const History *, Bytes *))
FUNCTION(history_read, void (History *, Reader *))
#endif

#ifdef HEADER_match_journal_h
#include "match/journal.h"
FIRST_FIELD(JournalWriter, chunks, ChunkWriter)
FIELD(JournalWriter, chunks, orders, int)
FIELD(JournalWriter, orders, hashes, int)
TYPE(JournalWriter, struct JournalWriter)
FUNCTION(journal_reserve, void (Journal *))
FUNCTION(journal_free, void (Journal *))
FUNCTION(journal_add_order, void (Journal *, int32_t, const Order *))
FUNCTION(journal_add_hash, void (Journal *, uint64_t))
FUNCTION(journal_copy, void (Journal *, const Journal *, int, int32_t))
FUNCTION(journal_write_head, void (JournalWriter *, Bytes *, const MatchSetup *))
FUNCTION(journal_write_beats, void (JournalWriter *, const Journal *))
FUNCTION(journal_write_end, void (JournalWriter *, const Journal *, const Sim *))
#endif

#ifdef HEADER_match_json_h
#include "match/json.h"
FUNCTION(json_result, char *(const Match *))
FUNCTION(json_bot_state, char *(const Map *, const Sim *, const Survey *, int32_t))
FUNCTION(json_stars, struct json_t *(const Map *, const Star *))
FUNCTION(json_label, struct json_t *(const char *))
FUNCTION(json_outcome_name, const char *(Outcome))
FUNCTION(json_print, void (struct json_t *, int, FILE *))
#endif

#ifdef HEADER_match_keyframes_h
#include "match/keyframes.h"
FIRST_FIELD(Keyframe, tick, int32_t)
FIELD(Keyframe, tick, sim, Bytes)
FIELD(Keyframe, sim, history, Bytes)
TYPE(Keyframe, struct Keyframe)
FIRST_FIELD(Keyframes, frames, Keyframe *)
FIELD(Keyframes, frames, count, int)
FIELD(Keyframes, count, capacity, int)
FIELD(Keyframes, capacity, halvings, int)
FIELD(Keyframes, halvings, budget, size_t)
FIELD(Keyframes, budget, used, size_t)
TYPE(Keyframes, struct Keyframes)
FUNCTION(keyframes_offer, void (Keyframes *, const Match *))
FUNCTION(keyframes_find, const Keyframe *(const Keyframes *, int32_t))
FUNCTION(keyframes_free, void (Keyframes *))
#endif

#ifdef HEADER_match_match_h
#include "match/match.h"
CONSTANT(MATCH_DEFAULT_BEATS, 3600)
TYPE(Match, struct Match)
FUNCTION(match_create, Match *(const MatchSetup *, Error *))
FUNCTION(match_destroy, void (Match *))
FUNCTION(match_tick, bool (Match *))
FUNCTION(match_order, const char *(Match *, const Order *))
FUNCTION(match_sim, const Sim *(const Match *))
FUNCTION(match_tune, Sim *(Match *))
FUNCTION(match_map, const struct Map *(const Match *))
FUNCTION(match_setup, MatchSetup (const Match *))
FUNCTION(match_player, const char *(const Match *, int32_t))
FUNCTION(match_human, int32_t (const Match *))
FUNCTION(match_survey, const Survey *(Match *))
FUNCTION(match_history, const History *(const Match *))
FUNCTION(match_take_notice, bool (Match *, Error *))
FUNCTION(match_record, bool (Match *, const char *, Error *))
FUNCTION(match_stop_recording, bool (Match *, Error *))
FUNCTION(match_replay_path, const char *(const Match *))
FUNCTION(match_fresh_seed, uint64_t (void))
#endif

#ifdef HEADER_match_odds_h
#include "match/odds.h"
FIRST_FIELD(Odds, share, double)
FIELD(Odds, share, low, double)
FIELD(Odds, low, high, double)
TYPE(Odds, struct Odds)
FUNCTION(odds_of, Odds (int, int))
FUNCTION(odds_chi_square, double (const int *, int))
FUNCTION(odds_chi_square_limit, double (int))
#endif

#ifdef HEADER_match_playback_h
#include "match/playback.h"
TYPE(Playback, struct Playback)
FUNCTION(playback_create, Playback *(const Replay *, int, Error *))
FUNCTION(playback_destroy, void (Playback *))
FUNCTION(playback_match, Match *(Playback *))
FUNCTION(playback_tick, bool (Playback *))
FUNCTION(playback_ended, bool (const Playback *))
FUNCTION(playback_fault, const Error *(const Playback *))
FUNCTION(playback_keep_snapshots, void (Playback *, size_t))
CONSTANT(PLAYBACK_SNAPSHOT_BYTES, 268435456)
FUNCTION(playback_seek, bool (Playback *, int32_t, double))
FUNCTION(playback_verify, bool (Playback *, Error *))
FUNCTION(playback_take_over, Match *(Playback *, int32_t, Error *))
#endif

#ifdef HEADER_match_recorder_h
#include "match/recorder.h"
TYPE(Recorder, struct Recorder)
FUNCTION(recorder_open, Recorder *(const char *, const MatchSetup *, const Journal *, Error *))
FUNCTION(recorder_append, bool (Recorder *, const Journal *, Error *))
FUNCTION(recorder_finish, bool (Recorder *, const Journal *, const Sim *, Error *))
FUNCTION(recorder_abandon, void (Recorder *))
#endif

#ifdef HEADER_match_replay_h
#include "match/replay.h"
FIRST_FIELD(ReplayInfo, map_name, char *)
FIELD(ReplayInfo, map_name, players, char *[4])
FIELD(ReplayInfo, players, tag, char *)
FIELD(ReplayInfo, tag, seed, uint64_t)
FIELD(ReplayInfo, seed, swarm, int32_t)
FIELD(ReplayInfo, swarm, ticks, int32_t)
FIELD(ReplayInfo, ticks, whole, bool)
FIELD(ReplayInfo, whole, outcome, Outcome)
FIELD(ReplayInfo, outcome, winner, int32_t)
TYPE(ReplayInfo, struct ReplayInfo)
FIRST_FIELD(TimedOrder, tick, int32_t)
FIELD(TimedOrder, tick, order, Order)
TYPE(TimedOrder, struct TimedOrder)
FIRST_FIELD(Journal, orders, TimedOrder *)
FIELD(Journal, orders, order_count, int)
FIELD(Journal, order_count, order_capacity, int)
FIELD(Journal, order_capacity, hashes, uint64_t *)
FIELD(Journal, hashes, hash_count, int)
FIELD(Journal, hash_count, hash_capacity, int)
TYPE(Journal, struct Journal)
FIRST_FIELD(Replay, info, ReplayInfo)
FIELD(Replay, info, map, struct Map *)
FIELD(Replay, map, path, char *)
FIELD(Replay, path, damage, Error)
FIELD(Replay, damage, journal, Journal)
FIELD(Replay, journal, last_hash, uint64_t)
TYPE(Replay, struct Replay)
FUNCTION(replay_load, Replay *(const char *, Error *))
FUNCTION(replay_parse, Replay *(const void *, size_t, const char *, Error *))
FUNCTION(replay_destroy, void (Replay *))
FUNCTION(replay_read_info, bool (const char *, ReplayInfo *, Error *))
FUNCTION(replay_parse_info, bool (const void *, size_t, const char *, ReplayInfo *, Error *))
FUNCTION(replay_info_free, void (ReplayInfo *))
#ifndef REPLAY_SUFFIX
#error "REPLAY_SUFFIX is gone"
#endif
#endif

#ifdef HEADER_match_replay_format_h
#include "match/replay_format.h"
CONSTANT(REPLAY_HEAD, 72)
CONSTANT(REPLAY_BEAT, 66)
CONSTANT(REPLAY_END, 69)
CONSTANT(REPLAY_HASH_PHASE, 12)
FUNCTION(replay_hash_tick, int32_t (int))
FUNCTION(replay_hashes_by, int (int32_t))
#ifndef REPLAY_FORMAT
#error "REPLAY_FORMAT is gone"
#endif
#endif

#ifdef HEADER_match_save_h
#include "match/save.h"
FUNCTION(save_write, bool (const Match *, const char *, Error *))
FUNCTION(save_load, Match *(const char *, int, Error *))
FUNCTION(save_read_info, bool (const char *, ReplayInfo *, Error *))
FUNCTION(save_encode, void (const Match *, Bytes *))
FUNCTION(save_parse, Match *(const void *, size_t, const char *, int, Error *))
#endif

#ifdef HEADER_match_save_slots_h
#include "match/save_slots.h"
CONSTANT(SAVES_SET_ASIDE, 10)
FUNCTION(save_path, char *(void))
FUNCTION(save_is_behind_continue, bool (const char *))
FUNCTION(save_for_continue, bool (const Match *, bool, Error *))
FUNCTION(save_drop_continue, void (void))
FUNCTION(save_bring_back, bool (const char *, Error *))
FUNCTION(save_list, FileList (void))
#ifndef SAVE_SUFFIX
#error "SAVE_SUFFIX is gone"
#endif
#endif

#ifdef HEADER_match_seat_h
#include "match/seat.h"
FIRST_FIELD(Seat, ai, Ai *)
FIELD(Seat, ai, bot, Bot *)
TYPE(Seat, struct Seat)
FUNCTION(seat_fill, bool (Seat *, const MatchSetup *, const Sim *, int32_t, Error *))
FUNCTION(seat_clear, void (Seat *))
FUNCTION(seat_stand_in, const char *(const char *))
#endif

#ifdef HEADER_match_setup_h
#include "match/setup.h"
FIRST_FIELD(MatchSetup, map, const struct Map *)
FIELD(MatchSetup, map, seed, uint64_t)
FIELD(MatchSetup, seed, swarm, int32_t)
FIELD(MatchSetup, swarm, threads, int)
FIELD(MatchSetup, threads, players, const char *[4])
FIELD(MatchSetup, players, live, bool)
FIELD(MatchSetup, live, commands_allowed, bool)
FIELD(MatchSetup, commands_allowed, tag, const char *)
TYPE(MatchSetup, struct MatchSetup)
FUNCTION(player_is_human, bool (const char *))
FUNCTION(player_is_bot, bool (const char *))
#ifndef PLAYER_HUMAN
#error "PLAYER_HUMAN is gone"
#endif
#ifndef PLAYER_BOT_PREFIX
#error "PLAYER_BOT_PREFIX is gone"
#endif
#endif

#ifdef HEADER_match_shelf_h
#include "match/shelf.h"
CONSTANT(SHELF_AUTOMATIC_LIMIT, 30)
FIRST_FIELD(ShelfEntry, path, char *)
FIELD(ShelfEntry, path, time, int64_t)
FIELD(ShelfEntry, time, kept, bool)
FIELD(ShelfEntry, kept, saved, bool)
FIELD(ShelfEntry, saved, behind_continue, bool)
FIELD(ShelfEntry, behind_continue, problem, char *)
FIELD(ShelfEntry, problem, info, ReplayInfo)
TYPE(ShelfEntry, struct ShelfEntry)
FIRST_FIELD(Shelf, entries, ShelfEntry *)
FIELD(Shelf, entries, count, int)
TYPE(Shelf, struct Shelf)
FUNCTION(shelf_record, bool (Match *, Error *))
FUNCTION(shelf_list, Shelf (void))
FUNCTION(shelf_free, void (Shelf *))
FUNCTION(shelf_keep, char *(const char *, bool, Error *))
FUNCTION(shelf_delete, bool (const char *, Error *))
FUNCTION(shelf_prune, void (int))
#endif

#ifdef HEADER_match_tournament_h
#include "match/tournament.h"
CONSTANT(TOURNAMENT_MAX_PLAYERS, 16)
CONSTANT(TOURNAMENT_MAX_MATCHES, 1000000)
FIRST_FIELD(Bout, map, char *)
FIELD(Bout, map, players, char *[4])
FIELD(Bout, players, seed, int64_t)
FIELD(Bout, seed, swarm, int32_t)
FIELD(Bout, swarm, outcome, Outcome)
FIELD(Bout, outcome, winner, int32_t)
FIELD(Bout, winner, beats, int32_t)
TYPE(Bout, struct Bout)
FIRST_FIELD(Bouts, items, Bout *)
FIELD(Bouts, items, count, int)
FIELD(Bouts, count, capacity, int)
TYPE(Bouts, struct Bouts)
FIRST_FIELD(Tournament, maps, Map *const *)
FIELD(Tournament, maps, map_count, int)
FIELD(Tournament, map_count, players, const char *const *)
FIELD(Tournament, players, player_count, int)
FIELD(Tournament, player_count, first_seed, int64_t)
FIELD(Tournament, first_seed, last_seed, int64_t)
FIELD(Tournament, last_seed, swarm, int32_t)
FIELD(Tournament, swarm, beats, int32_t)
FIELD(Tournament, beats, threads, int)
FIELD(Tournament, threads, commands_allowed, bool)
FIELD(Tournament, commands_allowed, progress, void (*)(void *, int, int))
FIELD(Tournament, progress, context, void *)
TYPE(Tournament, struct Tournament)
FUNCTION(tournament_play, bool (const Tournament *, Bouts *, Error *))
FUNCTION(bouts_extend, Bout *(Bouts *, int))
FUNCTION(bouts_free, void (Bouts *))
#endif

#ifdef HEADER_match_tournament_json_h
#include "match/tournament_json.h"
FUNCTION(tournament_json_write, void (const Bouts *, FILE *))
FUNCTION(tournament_json_read, bool (const char *, const char *, size_t, Bouts *, Error *))
#endif

#ifdef HEADER_match_tournament_summary_h
#include "match/tournament_summary.h"
FIRST_FIELD(PlayerTally, name, const char *)
FIELD(PlayerTally, name, matches, int)
FIELD(PlayerTally, matches, wins, int)
FIELD(PlayerTally, wins, par, double)
TYPE(PlayerTally, struct PlayerTally)
FIRST_FIELD(SeatTally, matches, int)
FIELD(SeatTally, matches, wins, int[3])
TYPE(SeatTally, struct SeatTally)
FIRST_FIELD(MapTally, name, const char *)
FIELD(MapTally, name, matches, int)
FIELD(MapTally, matches, timeouts, int)
FIELD(MapTally, timeouts, median_beats, int32_t)
TYPE(MapTally, struct MapTally)
FIRST_FIELD(Summary, matches, int)
FIELD(Summary, matches, draws, int)
FIELD(Summary, draws, timeouts, int)
FIELD(Summary, timeouts, short_beats, int32_t)
FIELD(Summary, short_beats, median_beats, int32_t)
FIELD(Summary, median_beats, long_beats, int32_t)
FIELD(Summary, long_beats, players, PlayerTally *)
FIELD(Summary, players, player_count, int)
FIELD(Summary, player_count, maps, MapTally *)
FIELD(Summary, maps, map_count, int)
FIELD(Summary, map_count, seats, SeatTally[4])
TYPE(Summary, struct Summary)
FUNCTION(summary_of, Summary (const Bouts *))
FUNCTION(summary_free, void (Summary *))
FUNCTION(summary_print, void (const Summary *, FILE *))
#endif

#ifdef HEADER_menus_atlas_h
#include "menus/atlas.h"
CONSTANT(ATLAS_RANDOM, 0)
FIRST_FIELD(AtlasPage, map, Map *)
FIELD(AtlasPage, map, problem, char *)
FIELD(AtlasPage, problem, path, char *)
FIELD(AtlasPage, path, key, char *)
FIELD(AtlasPage, key, label, char *)
FIELD(AtlasPage, label, own, bool)
TYPE(AtlasPage, struct AtlasPage)
FIRST_FIELD(Atlas, pages, AtlasPage *)
FIELD(Atlas, pages, count, int)
TYPE(Atlas, struct Atlas)
FUNCTION(atlas_load, Atlas (void))
FUNCTION(atlas_free, void (Atlas *))
FUNCTION(atlas_shuffle, void (Atlas *))
FUNCTION(atlas_find, int (const Atlas *, const char *))
#endif

#ifdef HEADER_menus_backdrop_h
#include "menus/backdrop.h"
TYPE(Backdrop, struct Backdrop)
FUNCTION(backdrop_create, Backdrop *(void))
FUNCTION(backdrop_destroy, void (Backdrop *))
FUNCTION(backdrop_draw, void (Backdrop *, App *, Box, bool))
#endif

#ifdef HEADER_menus_campaign_h
#include "menus/campaign.h"
CONSTANT(CONSTELLATION_SIZE, 6)
CONSTANT(WINS_TO_OPEN, 3)
CONSTANT(NO_LEVEL, -1)
FIRST_FIELD(Level, map, const char *)
FIELD(Level, map, rivals, const char *[2])
FIELD(Level, rivals, win_rate, int)
FIELD(Level, win_rate, winning_seed, uint64_t)
TYPE(Level, struct Level)
VARIABLE(million_level, const Level)
CONSTANT(MILLION_SWARM, 1000)
FUNCTION(campaign_level_count, int (void))
FUNCTION(campaign_level, const Level *(int))
FUNCTION(campaign_constellation_count, int (void))
FUNCTION(campaign_find, int (const char *))
FUNCTION(campaign_wins, int (const Progress *, int))
FUNCTION(campaign_is_open, bool (const Progress *, int))
FUNCTION(campaign_next, int (const Progress *, int))
FUNCTION(campaign_setup, MatchSetup (const Level *, const Map *, const char *, uint64_t))
FUNCTION(campaign_load_map, Map *(const Level *, Error *))
#endif

#ifdef HEADER_menus_campaign_screen_h
#include "menus/campaign_screen.h"
FUNCTION(campaign_screen_create, Screen *(App *))
#endif

#ifdef HEADER_menus_graph_h
#include "menus/graph.h"
CONSTANT(GRAPH_TROOPS, 0)
CONSTANT(GRAPH_STARS, 1)
TYPE(GraphKind, enum GraphKind)
FUNCTION(graph_draw, void (Canvas *, Box, const History *, GraphKind, Look, float))
#endif

#ifdef HEADER_menus_host_h
#include "menus/host.h"
FUNCTION(host_open, void (App *, Match *, int, bool))
FUNCTION(host_take_over, void (App *, Match *))
FUNCTION(host_start, void (App *, MatchSetup, int))
FUNCTION(host_start_level, void (App *, int))
FUNCTION(host_start_tutorial, void (App *))
FUNCTION(host_start_million, void (App *))
FUNCTION(host_continue, void (App *))
#endif

#ifdef HEADER_menus_lesson_h
#include "menus/lesson.h"
CONSTANT(LESSON_SELECT, 0)
CONSTANT(LESSON_SEND, 1)
CONSTANT(LESSON_BUILD, 2)
CONSTANT(LESSON_UPGRADE, 3)
CONSTANT(LESSON_ATTACK, 4)
CONSTANT(LESSON_STEPS, 5)
TYPE(LessonStep, enum LessonStep)
FIRST_FIELD(Lesson, begun, bool)
FIELD(Lesson, begun, step, LessonStep)
FIELD(Lesson, step, furthest, LessonStep)
FIELD(Lesson, furthest, since, double)
FIELD(Lesson, since, straying, bool)
TYPE(Lesson, struct Lesson)
FUNCTION(lesson_map, Map *(void))
FUNCTION(lesson_setup, MatchSetup (const Map *))
FUNCTION(lesson_suits, bool (const Sim *))
FUNCTION(lesson_draw, void (Lesson *, App *, Match *, const MatchView *))
#endif

#ifdef HEADER_menus_pause_screen_h
#include "menus/pause_screen.h"
CONSTANT(PAUSE_RESTART, 0)
CONSTANT(PAUSE_SAVE_AND_QUIT, 1)
CONSTANT(PAUSE_ABANDON, 2)
TYPE(PauseChoice, enum PauseChoice)
FIRST_FIELD(PauseMenu, match, const Match *)
FIELD(PauseMenu, match, saves, bool)
FIELD(PauseMenu, saves, choose, void (*)(void *, App *, PauseChoice))
FIELD(PauseMenu, choose, context, void *)
TYPE(PauseMenu, struct PauseMenu)
FUNCTION(pause_screen_create, Screen *(const PauseMenu *))
#endif

#ifdef HEADER_menus_progress_h
#include "menus/progress.h"
AT_LEAST(PROGRESS_FORMAT, 1)
CONSTANT(MAX_RECORDS, 256)
FIRST_FIELD(Record, level, char[48])
FIELD(Record, level, wins, int32_t)
FIELD(Record, wins, best_ticks, int32_t)
TYPE(Record, struct Record)
FIRST_FIELD(Progress, records, Record[256])
FIELD(Progress, records, count, int)
TYPE(Progress, struct Progress)
FUNCTION(progress_find, const Record *(const Progress *, const char *))
FUNCTION(progress_add_win, bool (Progress *, const char *, int32_t))
FUNCTION(progress_parse, bool (Progress *, const char *, const char *, size_t, Error *))
FUNCTION(progress_text, char *(const Progress *))
FUNCTION(progress_load, bool (Progress *, Error *))
FUNCTION(progress_save, bool (const Progress *, Error *))
#ifndef TUTORIAL_LEVEL
#error "TUTORIAL_LEVEL is gone"
#endif
#endif

#ifdef HEADER_menus_rebind_screen_h
#include "menus/rebind_screen.h"
FUNCTION(rebind_screen_create, Screen *(Action, int))
#endif

#ifdef HEADER_menus_results_screen_h
#include "menus/results_screen.h"
CONSTANT(RESULTS_NEXT_LEVEL, 0)
CONSTANT(RESULTS_REMATCH, 1)
CONSTANT(RESULTS_REPLAY, 2)
CONSTANT(RESULTS_WATCH_ON, 3)
CONSTANT(RESULTS_LEAVE, 4)
TYPE(ResultsChoice, enum ResultsChoice)
FIRST_FIELD(Results, match, const Match *)
FIELD(Results, match, praise, Phrase)
FIELD(Results, praise, has_next_level, bool)
FIELD(Results, has_next_level, has_menu, bool)
FIELD(Results, has_menu, choose, void (*)(void *, App *, ResultsChoice))
FIELD(Results, choose, context, void *)
TYPE(Results, struct Results)
FUNCTION(results_screen_create, Screen *(const Results *))
#endif

#ifdef HEADER_menus_settings_screen_h
#include "menus/settings_screen.h"
FUNCTION(settings_screen_create, Screen *(void))
#endif

#ifdef HEADER_menus_shelf_screen_h
#include "menus/shelf_screen.h"
FUNCTION(shelf_screen_create, Screen *(App *))
#endif

#ifdef HEADER_menus_skirmish_h
#include "menus/skirmish.h"
AT_LEAST(SKIRMISH_FORMAT, 1)
FIRST_FIELD(Skirmish, map, char[256])
FIELD(Skirmish, map, players, Phrase[4])
FIELD(Skirmish, players, swarm, int)
FIELD(Skirmish, swarm, speed, int)
TYPE(Skirmish, struct Skirmish)
FUNCTION(skirmish_default, Skirmish (void))
FUNCTION(skirmish_parse, bool (Skirmish *, const char *, const char *, size_t, Error *))
FUNCTION(skirmish_text, char *(const Skirmish *))
FUNCTION(skirmish_load, bool (Skirmish *, Error *))
FUNCTION(skirmish_save, bool (const Skirmish *, Error *))
#endif

#ifdef HEADER_menus_skirmish_screen_h
#include "menus/skirmish_screen.h"
FUNCTION(skirmish_screen_create, Screen *(App *))
#endif

#ifdef HEADER_menus_title_screen_h
#include "menus/title_screen.h"
FUNCTION(title_screen_create, Screen *(App *))
#endif

#ifdef HEADER_play_aim_h
#include "play/aim.h"
CONSTANT(ERRAND_SEND, 0)
CONSTANT(ERRAND_GUARD, 1)
CONSTANT(ERRAND_RALLY, 2)
AT_LEAST(ERRAND_COUNT, 3)
TYPE(Errand, enum Errand)
FIRST_FIELD(Manner, errand, Errand)
FIELD(Manner, errand, half, bool)
TYPE(Manner, struct Manner)
CONSTANT(VERB_NONE, 0)
CONSTANT(VERB_BUILD, 1)
CONSTANT(VERB_UPGRADE, 2)
CONSTANT(VERB_ATTACK, 3)
CONSTANT(VERB_GUARD, 4)
CONSTANT(VERB_MOVE, 5)
CONSTANT(VERB_RALLY, 6)
CONSTANT(VERB_END_RALLY, 7)
TYPE(Verb, enum Verb)
FIRST_FIELD(Aim, verb, Verb)
FIELD(Aim, verb, to, Place)
FIELD(Aim, to, half, bool)
FIELD(Aim, half, troops, int32_t)
FIELD(Aim, troops, needed, int32_t)
TYPE(Aim, struct Aim)
FUNCTION(aim_at, Aim (const Selection *, const Sim *, Place, Manner))
FUNCTION(aim_uses_star, bool (const Aim *, const Selection *, const Sim *, int32_t))
FUNCTION(aim_give, const char *(const Aim *, const Selection *, Match *))
FIRST_FIELD(AimWords, action, char[48])
FIELD(AimWords, action, detail, char[64])
TYPE(AimWords, struct AimWords)
FUNCTION(aim_words, AimWords (const Aim *))
#endif

#ifdef HEADER_play_alerts_h
#include "play/alerts.h"
FIRST_FIELD(Alerts, faction, int32_t)
FIELD(Alerts, faction, until, int32_t[1024])
TYPE(Alerts, struct Alerts)
FUNCTION(alerts_observe, void (Alerts *, const Sim *))
FUNCTION(alerts_latest, int32_t (const Alerts *, const Sim *))
FUNCTION(alerts_run, void (const Alerts *, const Sim *, App *, Lens *))
#endif

#ifdef HEADER_play_commander_h
#include "play/commander.h"
CONSTANT(GESTURE_NONE, 0)
CONSTANT(GESTURE_SELECT, 1)
CONSTANT(GESTURE_BOX, 2)
CONSTANT(GESTURE_SEND, 3)
CONSTANT(GESTURE_DRAG, 4)
CONSTANT(GESTURE_TOUCH, 5)
TYPE(Gesture, enum Gesture)
FIRST_FIELD(Commander, app, App *)
FIELD(Commander, app, match, Match *)
FIELD(Commander, match, lens, Lens *)
FIELD(Commander, lens, selection, Selection)
FIELD(Commander, selection, latched, Manner)
FIELD(Commander, latched, cursor, Vec)
FIELD(Commander, cursor, gesture, Gesture)
FIELD(Commander, gesture, anchor, Vec)
FIELD(Commander, anchor, began, double)
FIELD(Commander, began, finger, SDL_FingerID)
FIELD(Commander, finger, last_order, Aim)
FIELD(Commander, last_order, last_order_beat, double)
FIELD(Commander, last_order_beat, reminded, double)
FIELD(Commander, reminded, paused, bool)
TYPE(Commander, struct Commander)
FUNCTION(commander_make, Commander (App *, Match *, Lens *, int32_t))
FUNCTION(commander_free, void (Commander *))
FUNCTION(commander_input, bool (Commander *, const Input *))
FUNCTION(commander_update, void (Commander *))
FUNCTION(commander_observe, void (Commander *))
FUNCTION(commander_has_selection, bool (const Commander *))
FUNCTION(commander_star_at, int32_t (const Commander *, Vec))
FUNCTION(commander_manner, Manner (const Commander *))
FUNCTION(commander_aim, Aim (const Commander *))
FUNCTION(commander_begin, void (Commander *, Gesture))
FUNCTION(commander_select, void (Commander *, bool))
FUNCTION(commander_select_all, void (Commander *))
FUNCTION(commander_deselect, void (Commander *))
FUNCTION(commander_send, void (Commander *))
FUNCTION(commander_can_upgrade, bool (const Commander *))
FUNCTION(commander_upgrade, void (Commander *))
#endif

#ifdef HEADER_play_commander_draw_h
#include "play/commander_draw.h"
FUNCTION(commander_draw, void (const Commander *, const SwarmSigns *, float))
#endif

#ifdef HEADER_play_help_screen_h
#include "play/help_screen.h"
FUNCTION(help_screen_create, Screen *(bool, int32_t))
#endif

#ifdef HEADER_play_hud_h
#include "play/hud.h"
CONSTANT(HUD_NOTHING, 0)
CONSTANT(HUD_HELP, 1)
CONSTANT(HUD_MENU, 2)
TYPE(HudRequest, enum HudRequest)
FUNCTION(hud_run, HudRequest (Stage *))
FUNCTION(hud_request, HudRequest (const Input *))
FUNCTION(hud_shade, void (Canvas *, float, float, float))
#endif

#ifdef HEADER_play_lens_h
#include "play/lens.h"
CONSTANT(LENS_FINGERS, 2)
FIRST_FIELD(Lens, camera, Camera)
FIELD(Lens, camera, goal, Camera)
FIELD(Lens, goal, bounds, Box)
FIELD(Lens, bounds, fitted, bool)
FIELD(Lens, fitted, foot, float)
FIELD(Lens, foot, dragging, bool)
FIELD(Lens, dragging, finger_count, int)
FIELD(Lens, finger_count, fingers, SDL_FingerID[2])
FIELD(Lens, fingers, finger_places, Vec[2])
TYPE(Lens, struct Lens)
FUNCTION(lens_make, Lens (const App *, const Sim *))
FUNCTION(lens_input, void (Lens *, const Input *, bool))
FUNCTION(lens_update, bool (Lens *, const App *))
FUNCTION(lens_pan, void (Lens *, Vec))
FUNCTION(lens_fit, void (Lens *))
FUNCTION(lens_look_at, void (Lens *, Point))
#endif

#ifdef HEADER_play_match_screen_h
#include "play/match_screen.h"
FIRST_FIELD(MatchView, sim, const Sim *)
FIELD(MatchView, sim, camera, const Camera *)
FIELD(MatchView, camera, faction, int32_t)
FIELD(MatchView, faction, selected, const bool *)
FIELD(MatchView, selected, selected_troops, int32_t)
FIELD(MatchView, selected_troops, paused, bool)
TYPE(MatchView, struct MatchView)
FIRST_FIELD(MatchHost, speed, int)
FIELD(MatchHost, speed, paused, bool)
FIELD(MatchHost, paused, continued, bool)
FIELD(MatchHost, continued, throwaway, bool)
FIELD(MatchHost, throwaway, no_hints, bool)
FIELD(MatchHost, no_hints, context, void *)
FIELD(MatchHost, context, menu, void (*)(void *, App *, Screen *))
FIELD(MatchHost, menu, decided, void (*)(void *, App *, Screen *))
FIELD(MatchHost, decided, finished, void (*)(void *, App *, Screen *))
FIELD(MatchHost, finished, draw, void (*)(void *, App *, const MatchView *))
FIELD(MatchHost, draw, release, void (*)(void *))
TYPE(MatchHost, struct MatchHost)
FUNCTION(match_screen_create, Screen *(App *, Match *, const MatchHost *))
FUNCTION(match_screen_match, Match *(const Screen *))
FUNCTION(match_screen_speed, int (const Screen *))
FUNCTION(match_screen_save, bool (Screen *, App *))
#endif

#ifdef HEADER_play_order_bar_h
#include "play/order_bar.h"
FUNCTION(order_bar_run, void (Commander *, bool))
#endif

#ifdef HEADER_play_replay_screen_h
#include "play/replay_screen.h"
TYPE(MatchOpener, void (App *, Match *))
FUNCTION(replay_screen_create, Screen *(App *, const char *, int, MatchOpener *, Error *))
#endif

#ifdef HEADER_play_selection_h
#include "play/selection.h"
FIRST_FIELD(Selection, faction, int32_t)
FIELD(Selection, faction, stars, bool[1024])
FIELD(Selection, stars, groups, Group *)
FIELD(Selection, groups, group_count, int)
FIELD(Selection, group_count, group_capacity, int)
FIELD(Selection, group_capacity, tick, int32_t)
TYPE(Selection, struct Selection)
FUNCTION(selection_free, void (Selection *))
FUNCTION(selection_clear, void (Selection *))
FUNCTION(selection_empty, bool (const Selection *, const Sim *))
FUNCTION(selection_troops, int32_t (const Selection *, const Sim *))
FUNCTION(selection_allows, bool (const Selection *, const Star *))
FUNCTION(selection_prune, void (Selection *, const Sim *))
FUNCTION(selection_follow, void (Selection *, const Sim *, const Survey *))
FUNCTION(selection_add_box, void (Selection *, const Sim *, const Survey *, Box))
FUNCTION(selection_add_group_at, bool (Selection *, const Sim *, const Survey *, Vec, float))
FUNCTION(selection_add_all, void (Selection *, const Sim *, const Survey *))
FUNCTION(selection_group_place, Vec (const Selection *, const Group *, float))
#endif

#ifdef HEADER_play_stage_h
#include "play/stage.h"
CONSTANT(FASTEST_SPEED, 8)
CONSTANT(FINALE_LENGTH, 12)
FIRST_FIELD(Finale, running, bool)
FIELD(Finale, running, start, double)
FIELD(Finale, start, faction, int32_t)
FIELD(Finale, faction, title, char[32])
FIELD(Finale, title, subtitle, Phrase)
TYPE(Finale, struct Finale)
FIRST_FIELD(Stage, app, App *)
FIELD(Stage, app, match, Match *)
FIELD(Stage, match, faction, int32_t)
FIELD(Stage, faction, scene, Scene *)
FIELD(Stage, scene, lens, Lens)
FIELD(Stage, lens, pacer, Pacer)
FIELD(Stage, pacer, fraction, float)
FIELD(Stage, fraction, heard, double)
FIELD(Stage, heard, speed, int)
FIELD(Stage, speed, paused, bool)
FIELD(Stage, paused, signs, SwarmSigns)
FIELD(Stage, signs, timings, Timings)
FIELD(Stage, timings, finale, Finale)
TYPE(Stage, struct Stage)
TYPE(StageTick, bool (void *))
FUNCTION(stage_open, void (Stage *, App *, Match *, int32_t))
FUNCTION(stage_close, void (Stage *))
FUNCTION(stage_input, void (Stage *, const Input *, bool))
FUNCTION(stage_update, void (Stage *, StageTick *, void *))
FUNCTION(stage_draw, void (Stage *))
FUNCTION(stage_start_finale, void (Stage *))
FUNCTION(stage_finale_age, double (const Stage *))
#endif

#ifdef HEADER_play_swarm_signs_h
#include "play/swarm_signs.h"
CONSTANT(MOST_SWARM_SIGNS, 48)
FIRST_FIELD(SwarmSigns, tick, int32_t)
FIELD(SwarmSigns, tick, swarms, Group[48])
FIELD(SwarmSigns, swarms, count, int)
FIELD(SwarmSigns, count, lacking, int32_t[1024])
TYPE(SwarmSigns, struct SwarmSigns)
FUNCTION(swarm_signs_read, void (SwarmSigns *, const Sim *, const Survey *, int32_t))
FUNCTION(swarm_signs_draw, void (const SwarmSigns *, const App *, const Camera *, const Sim *, float))
FUNCTION(swarm_signs_openness, float (const Sim *, Vec))
FUNCTION(swarm_sign_draw, void (const App *, Vec, int32_t, int32_t))
FUNCTION(group_place_after, Vec (const Group *, float))
#endif

#ifdef HEADER_play_timings_h
#include "play/timings.h"
FIRST_FIELD(TimingSums, phases, PhaseTimer)
FIELD(TimingSums, phases, running, double)
FIELD(TimingSums, running, drawing, double)
FIELD(TimingSums, drawing, seconds, double)
FIELD(TimingSums, seconds, frames, int)
TYPE(TimingSums, struct TimingSums)
FIRST_FIELD(Timings, shown, bool)
FIELD(Timings, shown, sums, TimingSums)
FIELD(Timings, sums, last, TimingSums)
TYPE(Timings, struct Timings)
FUNCTION(timings_toggle, void (Timings *))
FUNCTION(timings_draw, void (Timings *, const App *, const Sim *))
#endif

#ifdef HEADER_render_camera_h
#include "render/camera.h"
FIRST_FIELD(Camera, view, Box)
FIELD(Camera, view, centre, Vec)
FIELD(Camera, centre, zoom, float)
TYPE(Camera, struct Camera)
FUNCTION(vec_from_point, Vec (Point))
FUNCTION(point_from_vec, Point (Vec))
FUNCTION(camera_to_screen, Vec (const Camera *, Vec))
FUNCTION(camera_to_world, Vec (const Camera *, Vec))
FUNCTION(camera_project, Vec (const Camera *, Point))
FUNCTION(bounds_of_setups, Box (const StarSetup *, int))
FUNCTION(bounds_of_sim, Box (const Sim *))
FUNCTION(camera_fit, Camera (Box, Box))
FUNCTION(camera_pan, void (Camera *, Vec))
FUNCTION(camera_zoom_at, void (Camera *, Vec, float))
FUNCTION(camera_approach, void (Camera *, const Camera *, float))
#endif

#ifdef HEADER_render_canvas_h
#include "render/canvas.h"
FIRST_FIELD(PixelBox, left, int)
FIELD(PixelBox, left, top, int)
FIELD(PixelBox, top, right, int)
FIELD(PixelBox, right, bottom, int)
TYPE(PixelBox, struct PixelBox)
FIRST_FIELD(Canvas, pixels, uint32_t *)
FIELD(Canvas, pixels, width, int)
FIELD(Canvas, width, height, int)
FIELD(Canvas, height, scale, float)
FIELD(Canvas, scale, opacity, float)
FIELD(Canvas, opacity, clip, PixelBox)
FIELD(Canvas, clip, font, struct Font *)
TYPE(Canvas, struct Canvas)
FUNCTION(canvas_create, Canvas *(int, int, float, Error *))
FUNCTION(canvas_destroy, void (Canvas *))
FUNCTION(canvas_resize, void (Canvas *, int, int, float))
FUNCTION(canvas_box, Box (const Canvas *))
FUNCTION(canvas_clip, PixelBox (Canvas *, Box))
FUNCTION(canvas_write_png, bool (const Canvas *, const char *, Error *))
FUNCTION(canvas_clear, void (Canvas *, Colour))
FUNCTION(canvas_rect, void (Canvas *, Box, float, Colour))
FUNCTION(canvas_frame, void (Canvas *, Box, float, float, Colour))
FUNCTION(canvas_line, void (Canvas *, Vec, Vec, float, Colour))
FUNCTION(canvas_dashes, void (Canvas *, Vec, Vec, float, float, float, Colour))
FUNCTION(canvas_disc, void (Canvas *, Vec, float, Colour))
FUNCTION(canvas_ring, void (Canvas *, Vec, float, float, Colour))
FUNCTION(canvas_arc, void (Canvas *, Vec, float, float, float, float, Colour))
FUNCTION(canvas_polygon, void (Canvas *, const Vec *, int, Colour))
FUNCTION(canvas_glow, void (Canvas *, Vec, float, Colour))
FUNCTION(canvas_halo, void (Canvas *, Vec, float, float, Colour))
FUNCTION(canvas_flare, void (Canvas *, Vec, Vec, Colour))
CONSTANT(ALIGN_LEFT, 0)
CONSTANT(ALIGN_CENTRE, 1)
CONSTANT(ALIGN_RIGHT, 2)
TYPE(Align, enum Align)
FIRST_FIELD(TextStyle, size, float)
FIELD(TextStyle, size, colour, Colour)
FIELD(TextStyle, colour, align, Align)
FIELD(TextStyle, align, bold, bool)
FIELD(TextStyle, bold, spacing, float)
FIELD(TextStyle, spacing, max_width, float)
TYPE(TextStyle, struct TextStyle)
FUNCTION(canvas_text, float (Canvas *, Vec, TextStyle, const char *))
FUNCTION(canvas_text_width, float (Canvas *, TextStyle, const char *))
FUNCTION(canvas_paragraph, float (Canvas *, Box, TextStyle, const char *))
FUNCTION(canvas_paragraph_height, float (Canvas *, float, TextStyle, const char *))
#ifndef TEXT_LINE_HEIGHT
#error "TEXT_LINE_HEIGHT is gone"
#endif
#endif

#ifdef HEADER_render_geometry_h
#include "render/geometry.h"
FIRST_FIELD(Vec, x, float)
FIELD(Vec, x, y, float)
TYPE(Vec, struct Vec)
FIRST_FIELD(Box, x, float)
FIELD(Box, x, y, float)
FIELD(Box, y, w, float)
FIELD(Box, w, h, float)
TYPE(Box, struct Box)
FUNCTION(vec_add, Vec (Vec, Vec))
FUNCTION(vec_sub, Vec (Vec, Vec))
FUNCTION(vec_scale, Vec (Vec, float))
FUNCTION(vec_length, float (Vec))
FUNCTION(vec_distance, float (Vec, Vec))
FUNCTION(vec_toward, Vec (Vec, Vec))
FUNCTION(vec_around, Vec (Vec, float, float))
FUNCTION(float_min, float (float, float))
FUNCTION(float_max, float (float, float))
FUNCTION(float_clamp, float (float, float, float))
FUNCTION(float_mix, float (float, float, float))
FUNCTION(vec_mix, Vec (Vec, Vec, float))
FUNCTION(box_contains, bool (Box, Vec))
FUNCTION(box_centre, Vec (Box))
FUNCTION(box_inset, Box (Box, float))
FUNCTION(box_between, Box (Vec, Vec))
#ifndef TURN
#error "TURN is gone"
#endif
#endif

#ifdef HEADER_render_palette_h
#include "render/palette.h"
FIRST_FIELD(Colour, r, float)
FIELD(Colour, r, g, float)
FIELD(Colour, g, b, float)
FIELD(Colour, b, a, float)
TYPE(Colour, struct Colour)
FIRST_FIELD(Palette, key, const char *)
FIELD(Palette, key, name, const char *)
FIELD(Palette, name, factions, Colour[4])
FIELD(Palette, factions, faction_names, const char *[4])
TYPE(Palette, struct Palette)
AT_LEAST(PALETTE_COUNT, 4)
FIRST_FIELD(Look, palette, int)
FIELD(Look, palette, marks, bool)
FIELD(Look, marks, reduced_flashing, bool)
TYPE(Look, struct Look)
FUNCTION(palette_get, const Palette *(int))
FUNCTION(palette_find, int (const char *))
FUNCTION(look_colour, Colour (Look, int))
FUNCTION(look_faction_name, const char *(Look, int))
FUNCTION(colour_fade, Colour (Colour, float))
FUNCTION(colour_deepen, Colour (Colour))
FUNCTION(colour_mix, Colour (Colour, Colour, float))
#ifndef COLOUR_WHITE
#error "COLOUR_WHITE is gone"
#endif
#ifndef COLOUR_SKY
#error "COLOUR_SKY is gone"
#endif
#ifndef COLOUR_PANEL
#error "COLOUR_PANEL is gone"
#endif
#ifndef COLOUR_EDGE
#error "COLOUR_EDGE is gone"
#endif
#ifndef COLOUR_TEXT
#error "COLOUR_TEXT is gone"
#endif
#ifndef COLOUR_TEXT_DIM
#error "COLOUR_TEXT_DIM is gone"
#endif
#ifndef COLOUR_ACCENT
#error "COLOUR_ACCENT is gone"
#endif
#ifndef COLOUR_WARNING
#error "COLOUR_WARNING is gone"
#endif
#endif

#ifdef HEADER_render_picture_h
#include "render/picture.h"
FUNCTION(picture_write, bool (const Sim *, const char *, Error *))
#endif

#ifdef HEADER_render_scene_h
#include "render/scene.h"
TYPE(Scene, struct Scene)
FIRST_FIELD(Instant, look, Look)
FIELD(Instant, look, beat, double)
FIELD(Instant, beat, fraction, float)
FIELD(Instant, fraction, numbers, bool)
TYPE(Instant, struct Instant)
FUNCTION(scene_create, Scene *(void))
FUNCTION(scene_destroy, void (Scene *))
FUNCTION(scene_observe, void (Scene *, const Sim *, double))
FUNCTION(scene_start_finale, void (Scene *, const Sim *, int32_t, double))
FUNCTION(scene_forget, void (Scene *))
FUNCTION(scene_draw, void (Scene *, Canvas *, const Camera *, const Sim *, Instant))
#endif

#ifdef HEADER_render_sky_h
#include "render/sky.h"
TYPE(Sky, struct Sky)
FUNCTION(sky_create, Sky *(void))
FUNCTION(sky_destroy, void (Sky *))
FUNCTION(sky_draw, void (Sky *, Canvas *, const Camera *, double))
#endif

#ifdef HEADER_render_stars_h
#include "render/stars.h"
FIRST_FIELD(StarStyle, look, Look)
FIELD(StarStyle, look, beat, double)
FIELD(StarStyle, beat, cost, int32_t)
FIELD(StarStyle, cost, numbers, bool)
TYPE(StarStyle, struct StarStyle)
FUNCTION(star_draw_light, void (Canvas *, const Camera *, const StarStyle *, const Star *))
FUNCTION(star_draw_signs, void (Canvas *, const Camera *, const StarStyle *, const Star *))
FUNCTION(stars_draw_setups, void (Canvas *, const Camera *, const StarStyle *, const StarSetup *, int))
FUNCTION(star_ring_radius, float (const Camera *))
FUNCTION(star_draw_outline, void (Canvas *, Vec, float, float, Colour))
FUNCTION(faction_mark_draw, void (Canvas *, Vec, float, int, Colour))
FUNCTION(beat_pulse, float (Look, double))
#endif

#ifdef HEADER_render_swarm_h
#include "render/swarm.h"
TYPE(Swarm, struct Swarm)
FUNCTION(swarm_create, Swarm *(void))
FUNCTION(swarm_destroy, void (Swarm *))
FUNCTION(swarm_draw, void (Swarm *, Canvas *, const Camera *, const Sim *, Look, float))
#endif

#ifdef HEADER_sim_avx2_h
#include "sim/avx2.h"
#ifdef __x86_64__
FUNCTION(avx2_fly, void (Block *, uint16_t, const Goal *, Point))
FUNCTION(avx2_mark, void (Block *, uint8_t *, Point))
FUNCTION(avx2_pick, void (Block *, const uint8_t *))
FUNCTION(avx2_occupied, uint64_t (const uint32_t *))
FUNCTION(avx2_close_gaps, void (Block *))
FUNCTION(avx2_retarget, int32_t (Block *, Goal, Goal, int32_t))
FUNCTION(avx2_gather, int32_t (const Block *, int32_t, Flock *))
TYPE(Vector, __m256i)
FIRST_FIELD(Pairs, x, Vector)
FIELD(Pairs, x, y, Vector)
TYPE(Pairs, struct Pairs)
VARIABLE(avx2_set_lanes, const uint64_t[256])
FUNCTION(load, Vector (const void *))
FUNCTION(store, void (void *, Vector))
FUNCTION(all16, Vector (int))
FUNCTION(all32, Vector (uint32_t))
FUNCTION(lane_bits, unsigned int (Vector))
FUNCTION(real_lanes, unsigned int (int32_t))
FUNCTION(lanes_of, __m128i (unsigned int))
FUNCTION(append, int32_t (uint16_t *, int32_t, int32_t, unsigned int))
FUNCTION(split, Pairs (Vector, Vector))
FUNCTION(load_quarters, Vector (const int32_t *))
FUNCTION(on_grid, Pairs (Pairs, Point))
FUNCTION(tiles_at, Vector (Pairs))
FUNCTION(in_troop_order, Vector (Vector))
#ifndef KERNEL
#error "KERNEL is gone"
#endif
#ifndef HELPER
#error "HELPER is gone"
#endif
#endif
#endif

#ifdef HEADER_sim_block_h
#include "sim/block.h"
CONSTANT(BLOCK_TROOPS, 1280)
CONSTANT(NO_SPOT, 255)
CONSTANT(GAP_TOLERANCE, 32)
FIRST_FIELD(Columns, x, int32_t[1280])
FIELD(Columns, x, y, int32_t[1280])
FIELD(Columns, y, goal, Goal[1280])
FIELD(Columns, goal, trait, uint32_t[1280])
FIELD(Columns, trait, step, Step[1280])
FIELD(Columns, step, tile, uint16_t[1280])
FIELD(Columns, tile, spot, uint8_t[1280])
FIELD(Columns, spot, picked, uint16_t[1296])
FIELD(Columns, picked, cell, uint32_t[1280])
FIELD(Columns, cell, next_spare, struct Columns *)
TYPE(Columns, struct Columns)
FIRST_FIELD(Block, troops, Columns *)
FIELD(Block, troops, ahead, const Columns *)
FIELD(Block, ahead, count, int32_t)
FIELD(Block, count, fallen, int32_t)
FIELD(Block, fallen, fallen_when_marked, int32_t)
FIELD(Block, fallen_when_marked, picked, int32_t)
FIELD(Block, picked, box, TileBox)
FIELD(Block, box, contested, bool)
TYPE(Block, struct Block)
FUNCTION(block_alive, int32_t (const Block *))
FUNCTION(block_needs_closing, bool (const Block *))
FUNCTION(block_first_alive, int32_t (const Block *))
#endif

#ifdef HEADER_sim_event_h
#include "sim/event.h"
CONSTANT(EVENT_CLASH, 0)
CONSTANT(EVENT_SPEND, 1)
CONSTANT(EVENT_HIT, 2)
CONSTANT(EVENT_BUILD, 3)
CONSTANT(EVENT_UPGRADE, 4)
CONSTANT(EVENT_DESTROY, 5)
CONSTANT(EVENT_SEND, 6)
CONSTANT(EVENT_OUT, 7)
CONSTANT(EVENT_END, 8)
TYPE(EventKind, enum EventKind)
FIRST_FIELD(Event, kind, EventKind)
FIELD(Event, kind, at, Point)
FIELD(Event, at, count, int32_t)
FIELD(Event, count, star, int16_t)
FIELD(Event, star, faction, uint8_t)
FIELD(Event, faction, victim, uint8_t)
FIELD(Event, victim, factions, uint8_t)
TYPE(Event, struct Event)
#endif

#ifdef HEADER_sim_fixed_h
#include "sim/fixed.h"
FIRST_FIELD(Point, x, int32_t)
FIELD(Point, x, y, int32_t)
TYPE(Point, struct Point)
FIRST_FIELD(Random, state, uint64_t)
TYPE(Random, struct Random)
FUNCTION(min_i32, int32_t (int32_t, int32_t))
FUNCTION(max_i32, int32_t (int32_t, int32_t))
FUNCTION(clamp_i32, int32_t (int32_t, int32_t, int32_t))
FUNCTION(point_distance_squared, int64_t (Point, Point))
FUNCTION(hash_mix, uint64_t (uint64_t, uint64_t))
FUNCTION(fixed_sqrt, uint32_t (uint64_t))
FUNCTION(point_distance, int32_t (Point, Point))
FUNCTION(random_next, uint64_t (Random *))
FUNCTION(random_below, int32_t (Random *, int32_t))
FUNCTION(random_between, int32_t (Random *, int32_t, int32_t))
#endif

#ifdef HEADER_sim_flight_h
#include "sim/flight.h"
CONSTANT(RING_INNER, 704)
CONSTANT(FUNNEL_SQUARED, 8191)
CONSTANT(SPEND_SQUARED, 841)
CONSTANT(JOIN_SQUARED, 5184)
CONSTANT(NEAR_CLAMP, 511)
CONSTANT(FAN_FROM, 512)
CONSTANT(FAN_MOST, 2047)
CONSTANT(SCATTER, 40503)
CONSTANT(AIM_EDGE, 16288)
CONSTANT(FASTEST_ORBIT, 84)
CONSTANT(SLOWEST_NORM, 4096)
CONSTANT(NO_LURE, 0)
FUNCTION(scale_q15, int32_t (int32_t, int32_t))
FUNCTION(flight_sine, int32_t (uint32_t))
FUNCTION(trait_reach, int32_t (uint32_t))
FUNCTION(flight_berth, Point (uint32_t, int32_t, uint16_t))
FUNCTION(flight_fan, int32_t (uint32_t, int32_t, int32_t))
FUNCTION(trait_scattered, uint32_t (uint32_t))
FUNCTION(flight_near_squared, int32_t (int32_t, int32_t))
FUNCTION(flight_step, Point (int32_t, int32_t))
FUNCTION(lure_make, Goal (Point))
#ifndef INVERSE_ROOT_GUESSES
#error "INVERSE_ROOT_GUESSES is gone"
#endif
#endif

#ifdef HEADER_sim_flock_h
#include "sim/flock.h"
CONSTANT(FLOCK_REACH, 38400)
FIRST_FIELD(Flock, goal, Goal)
FIELD(Flock, goal, count, int32_t)
FIELD(Flock, count, first, Point)
FIELD(Flock, first, least, Point)
FIELD(Flock, least, most, Point)
FIELD(Flock, most, sum_x, int64_t)
FIELD(Flock, sum_x, sum_y, int64_t)
TYPE(Flock, struct Flock)
FUNCTION(flock_admits, bool (const Flock *, Goal, Point))
FUNCTION(flock_join, void (Flock *, Flock))
#endif

#ifdef HEADER_sim_goal_h
#include "sim/goal.h"
TYPE(Goal, uint32_t)
CONSTANT(DUTY_GARRISON, 0)
CONSTANT(DUTY_GATHER, 1)
CONSTANT(DUTY_GUARD, 65536)
CONSTANT(DUTY_SPEND, 65537)
TYPE(Duty, enum Duty)
CONSTANT(QUARTER_SHIFT, 6)
CONSTANT(DUTY_BITS, 65537)
FUNCTION(goal_make, Goal (Point, Duty))
FUNCTION(goal_duty, Duty (Goal))
FUNCTION(goal_with_duty, Goal (Goal, Duty))
FUNCTION(goal_point, Point (Goal))
#ifndef GOAL_FALLEN
#error "GOAL_FALLEN is gone"
#endif
#endif

#ifdef HEADER_sim_grid_h
#include "sim/grid.h"
CONSTANT(DIRECTIONS, 4)
FIRST_FIELD(Holding, cells, uint64_t[3])
FIELD(Holding, cells, focus, Point[3])
FIELD(Holding, focus, spread, int32_t[3])
TYPE(Holding, struct Holding)
FIRST_FIELD(Contest, tile, int32_t)
FIELD(Contest, tile, fallen, int32_t)
FIELD(Contest, fallen, last_cell, int32_t)
FIELD(Contest, last_cell, present, uint8_t)
FIELD(Contest, present, clashed, uint8_t)
FIELD(Contest, clashed, touching, uint64_t[4])
TYPE(Contest, struct Contest)
FIRST_FIELD(Marks, tiles, uint8_t[3][66560])
FIELD(Marks, tiles, box, TileBox)
TYPE(Marks, struct Marks)
FIRST_FIELD(Grid, counts, uint32_t[3][4194304])
FIELD(Grid, counts, lures, Goal[3][65536])
FIELD(Grid, lures, lure_drift, Point)
FIELD(Grid, lure_drift, drift, Point)
FIELD(Grid, drift, holdings, Holding[66560])
FIELD(Grid, holdings, present, uint8_t[66560])
FIELD(Grid, present, contested, uint8_t[66560])
FIELD(Grid, contested, occupied_words, int32_t[8192])
FIELD(Grid, occupied_words, contests, Contest[65536])
FIELD(Grid, contests, contest_count, int32_t)
FIELD(Grid, contest_count, touching, int32_t[65536])
FIELD(Grid, touching, touching_count, int32_t)
FIELD(Grid, touching_count, marks, Marks[16])
TYPE(Grid, struct Grid)
FUNCTION(grid_holding, Holding *(Grid *, int32_t))
#endif

#ifdef HEADER_sim_kernels_h
#include "sim/kernels.h"
FIRST_FIELD(Kernels, name, const char *)
FIELD(Kernels, name, close_gaps, void (*)(Block *))
FIELD(Kernels, close_gaps, fly, void (*)(Block *, uint16_t, const Goal *, Point))
FIELD(Kernels, fly, mark, void (*)(Block *, uint8_t *, Point))
FIELD(Kernels, mark, pick, void (*)(Block *, const uint8_t *))
FIELD(Kernels, pick, retarget, int32_t (*)(Block *, Goal, Goal, int32_t))
FIELD(Kernels, retarget, gather, int32_t (*)(const Block *, int32_t, Flock *))
FIELD(Kernels, gather, occupied, uint64_t (*)(const uint32_t *))
TYPE(Kernels, struct Kernels)
FUNCTION(kernels_portable, const Kernels *(void))
FUNCTION(kernels_vector, const Kernels *(void))
#endif

#ifdef HEADER_sim_order_h
#include "sim/order.h"
FIRST_FIELD(Place, star, int32_t)
FIELD(Place, star, at, Point)
TYPE(Place, struct Place)
CONSTANT(ORDER_SEND_GARRISON, 0)
CONSTANT(ORDER_SEND_CIRCLE, 1)
CONSTANT(ORDER_SEND_GROUP, 2)
CONSTANT(ORDER_RALLY, 3)
CONSTANT(ORDER_RESIGN, 4)
TYPE(OrderKind, enum OrderKind)
FIRST_FIELD(Order, kind, OrderKind)
FIELD(Order, kind, faction, int32_t)
FIELD(Order, faction, star, int32_t)
FIELD(Order, star, centre, Point)
FIELD(Order, centre, radius, int32_t)
FIELD(Order, radius, bound, Place)
FIELD(Order, bound, to, Place)
FIELD(Order, to, count, int32_t)
FIELD(Order, count, guard, bool)
TYPE(Order, struct Order)
FUNCTION(place_star, Place (int32_t))
FUNCTION(place_point, Place (Point))
FUNCTION(order_fault, const char *(const Sim *, const Order *))
FUNCTION(order_headcount, int32_t (const Sim *, const Order *))
FUNCTION(order_give, const char *(Sim *, const Order *))
#ifndef ALL_TROOPS
#error "ALL_TROOPS is gone"
#endif
#endif

#ifdef HEADER_sim_probe_h
#include "sim/probe.h"
CONSTANT(PHASE_MOVE, 0)
CONSTANT(PHASE_STARS, 1)
CONSTANT(PHASE_TILES, 2)
CONSTANT(PHASE_COUNT, 3)
CONSTANT(PHASE_CANCEL, 4)
CONSTANT(PHASE_REMOVE, 5)
CONSTANT(PHASE_VEER, 6)
AT_LEAST(PHASE_COUNT_OF, 7)
AT_LEAST(PHASE_IDLE, 7)
TYPE(Phase, enum Phase)
FIRST_FIELD(Probe, enter, void (*)(struct Probe *, Phase))
TYPE(Probe, struct Probe)
FIRST_FIELD(Work, moved, int64_t)
FIELD(Work, moved, tiles_swept, int64_t)
FIELD(Work, tiles_swept, contested, int64_t)
FIELD(Work, contested, counted, int64_t)
FIELD(Work, counted, cancelled, int64_t)
FIELD(Work, cancelled, allocations, int64_t)
TYPE(Work, struct Work)
FUNCTION(phase_name, const char *(Phase))
#endif

#ifdef HEADER_sim_rules_h
#include "sim/rules.h"
AT_LEAST(RULES_VERSION, 1)
CONSTANT(TICKS_PER_BEAT, 24)
CONSTANT(TICKS_PER_SIXTEENTH, 6)
CONSTANT(TICKS_PER_SECOND, 48)
CONSTANT(BEATS_PER_SECOND, 2)
CONSTANT(BEATS_PER_MINUTE, 120)
CONSTANT(UNIT, 256)
CONSTANT(WORLD_LIMIT, 4000)
CONSTANT(STAR_SPACING, 180)
CONSTANT(SPEND_RADIUS, 30)
CONSTANT(GARRISON_RADIUS, 75)
CONSTANT(MAX_FACTIONS, 3)
CONSTANT(FACTION_SLOTS, 4)
CONSTANT(MAX_STARS, 1024)
CONSTANT(MAX_LEVEL, 4)
CONSTANT(MAX_SWARM, 10000)
CONSTANT(TROOP_LIMIT, 8000000)
CONSTANT(MAX_ORDERS_PER_BEAT, 2048)
CONSTANT(STAR_COST, 100)
CONSTANT(HEAL_DELAY_BEATS, 8)
CONSTANT(HOMELESS_BEATS, 120)
#endif

#ifdef HEADER_sim_sim_h
#include "sim/sim.h"
CONSTANT(NO_STAR, -1)
FIRST_FIELD(StarSetup, at, Point)
FIELD(StarSetup, at, owner, int32_t)
FIELD(StarSetup, owner, level, int32_t)
FIELD(StarSetup, level, max_level, int32_t)
FIELD(StarSetup, max_level, troops, int32_t)
TYPE(StarSetup, struct StarSetup)
FIRST_FIELD(SimSetup, stars, const StarSetup *)
FIELD(SimSetup, stars, star_count, int32_t)
FIELD(SimSetup, star_count, seed, uint64_t)
FIELD(SimSetup, seed, swarm, int32_t)
TYPE(SimSetup, struct SimSetup)
FIRST_FIELD(Star, at, Point)
FIELD(Star, at, owner, int32_t)
FIELD(Star, owner, level, int32_t)
FIELD(Star, level, max_level, int32_t)
FIELD(Star, max_level, damage, int32_t)
FIELD(Star, damage, claimant, int32_t)
FIELD(Star, claimant, progress, int32_t)
FIELD(Star, progress, rally, int32_t)
FIELD(Star, rally, hit_tick, int32_t)
FIELD(Star, hit_tick, garrison, int32_t[4])
TYPE(Star, struct Star)
FIRST_FIELD(Faction, present, bool)
FIELD(Faction, present, resigned, bool)
FIELD(Faction, resigned, out, bool)
FIELD(Faction, out, stars, int32_t)
FIELD(Faction, stars, starless_ticks, int32_t)
FIELD(Faction, starless_ticks, orders_this_beat, int32_t)
FIELD(Faction, orders_this_beat, made, int64_t)
FIELD(Faction, made, alive, int64_t)
FIELD(Faction, alive, fought, int64_t)
FIELD(Faction, fought, spent, int64_t)
FIELD(Faction, spent, faded, int64_t)
TYPE(Faction, struct Faction)
CONSTANT(OUTCOME_PLAYING, 0)
CONSTANT(OUTCOME_WIN, 1)
CONSTANT(OUTCOME_DRAW, 2)
TYPE(Outcome, enum Outcome)
FIRST_FIELD(Sim, seed, uint64_t)
FIELD(Sim, seed, swarm, int32_t)
FIELD(Sim, swarm, cost, int32_t)
FIELD(Sim, cost, tick, int32_t)
FIELD(Sim, tick, outcome, Outcome)
FIELD(Sim, outcome, winner, int32_t)
FIELD(Sim, winner, troop_ticks, int64_t)
FIELD(Sim, troop_ticks, peak_troops, int64_t)
FIELD(Sim, peak_troops, factions, Faction[4])
FIELD(Sim, factions, star_count, int32_t)
FIELD(Sim, star_count, stars, Star *)
FIELD(Sim, stars, events, const Event *)
FIELD(Sim, events, event_count, int32_t)
FIELD(Sim, event_count, engine, struct Engine *)
TYPE(Sim, struct Sim)
FUNCTION(star_from_setup, Star (const StarSetup *))
FUNCTION(sim_setup_fault, const char *(const SimSetup *))
FUNCTION(sim_create, Sim *(const SimSetup *))
FUNCTION(sim_destroy, void (Sim *))
FUNCTION(sim_tick, bool (Sim *))
FUNCTION(sim_troops_alive, int64_t (const Sim *))
FUNCTION(sim_hash, uint64_t (const Sim *))
FUNCTION(sim_books_balance, bool (const Sim *))
FUNCTION(sim_use_workers, void (Sim *, Workers *))
FUNCTION(sim_use_vector_path, void (Sim *, bool))
FUNCTION(sim_path_name, const char *(const Sim *))
FUNCTION(sim_use_probe, void (Sim *, Probe *))
FUNCTION(sim_work, Work (const Sim *))
#endif

#ifdef HEADER_sim_snapshot_h
#include "sim/snapshot.h"
FUNCTION(snapshot_size, size_t (const Sim *))
FUNCTION(snapshot_write, void (const Sim *, uint8_t *))
FUNCTION(snapshot_read, Sim *(const SimSetup *, const uint8_t *, size_t, const char **))
#endif

#ifdef HEADER_sim_staging_h
#include "sim/staging.h"
FUNCTION(staging_create, Sim *(const SimSetup *))
FUNCTION(staging_add, bool (Sim *, int32_t, Point, Goal, uint32_t))
FUNCTION(staging_clear, void (Sim *))
FUNCTION(staging_collide, void (Sim *))
FUNCTION(staging_close_gaps, void (Sim *))
#endif

#ifdef HEADER_sim_survey_h
#include "sim/survey.h"
FIRST_FIELD(Group, owner, int32_t)
FIELD(Group, owner, count, int32_t)
FIELD(Group, count, at, Point)
FIELD(Group, at, radius, int32_t)
FIELD(Group, radius, to, Place)
FIELD(Group, to, spends, bool)
TYPE(Group, struct Group)
FIRST_FIELD(Survey, groups, Group *)
FIELD(Survey, groups, count, int32_t)
FIELD(Survey, count, scratch, struct SurveyScratch *)
TYPE(Survey, struct Survey)
FUNCTION(survey_take, bool (Survey *, const Sim *))
FUNCTION(survey_free, void (Survey *))
#endif

#ifdef HEADER_sim_tiles_h
#include "sim/tiles.h"
CONSTANT(CELL_SHIFT, 10)
CONSTANT(TILE_SHIFT, 13)
CONSTANT(TILE_CELLS, 64)
CONSTANT(TILES_ACROSS, 256)
CONSTANT(TILE_COUNT, 65536)
CONSTANT(WORLD_HALF, 1048576)
CONSTANT(TROOP_EDGE, 1043456)
CONSTANT(TILE_MARGIN, 512)
CONSTANT(TILE_TABLE, 66560)
FIRST_FIELD(TileBox, left, uint8_t)
FIELD(TileBox, left, bottom, uint8_t)
FIELD(TileBox, bottom, right, uint8_t)
FIELD(TileBox, right, top, uint8_t)
TYPE(TileBox, struct TileBox)
FUNCTION(drifted, Point (Point, Point))
FUNCTION(tile_at, int32_t (Point))
FUNCTION(tile_corner, Point (int32_t))
FUNCTION(spot_at, int32_t (Point))
FUNCTION(cell_centre, Point (int32_t, Point))
FUNCTION(tile_box_join, TileBox (TileBox, TileBox))
#ifndef EACH_BYTE
#error "EACH_BYTE is gone"
#endif
#ifndef EMPTY_TILE_BOX
#error "EMPTY_TILE_BOX is gone"
#endif
#endif

#ifdef HEADER_sim_troops_h
#include "sim/troops.h"
CONSTANT(STEP_SCALE, 4)
CONSTANT(TROOP_LANES, 16)
FIRST_FIELD(Step, x, int8_t)
FIELD(Step, x, y, int8_t)
TYPE(Step, struct Step)
FIRST_FIELD(TroopSpan, count, int32_t)
FIELD(TroopSpan, count, x, const int32_t *)
FIELD(TroopSpan, x, y, const int32_t *)
FIELD(TroopSpan, y, step, const Step *)
FIELD(TroopSpan, step, goal, const Goal *)
FIELD(TroopSpan, goal, trait, const uint32_t *)
TYPE(TroopSpan, struct TroopSpan)
FUNCTION(troops_span_count, int32_t (const Sim *, int32_t))
FUNCTION(troops_span, TroopSpan (const Sim *, int32_t, int32_t))
#endif

#ifdef HEADER_sim_workers_h
#include "sim/workers.h"
CONSTANT(MAX_WORKERS, 16)
TYPE(WorkerJob, void (void *, int))
FIRST_FIELD(Workers, count, int)
FIELD(Workers, count, run, void (*)(struct Workers *, WorkerJob *, void *))
TYPE(Workers, struct Workers)
#endif

#ifdef HEADER_ui_actions_h
#include "ui/actions.h"
CONSTANT(ACTION_NONE, 0)
CONSTANT(ACTION_SELECT_ALL, 1)
CONSTANT(ACTION_DESELECT, 2)
CONSTANT(ACTION_ADD, 3)
CONSTANT(ACTION_HALF, 4)
CONSTANT(ACTION_GUARD, 5)
CONSTANT(ACTION_RALLY, 6)
CONSTANT(ACTION_PAN_UP, 7)
CONSTANT(ACTION_PAN_DOWN, 8)
CONSTANT(ACTION_PAN_LEFT, 9)
CONSTANT(ACTION_PAN_RIGHT, 10)
CONSTANT(ACTION_ZOOM_IN, 11)
CONSTANT(ACTION_ZOOM_OUT, 12)
CONSTANT(ACTION_FIT, 13)
CONSTANT(ACTION_SHOW_ALERT, 14)
CONSTANT(ACTION_PAUSE, 15)
CONSTANT(ACTION_SPEED_1, 16)
CONSTANT(ACTION_SPEED_2, 17)
CONSTANT(ACTION_SPEED_4, 18)
CONSTANT(ACTION_SPEED_8, 19)
CONSTANT(ACTION_SEEK_BACK, 20)
CONSTANT(ACTION_SEEK_FORWARD, 21)
CONSTANT(ACTION_TAKE_OVER, 22)
CONSTANT(ACTION_HELP, 23)
CONSTANT(ACTION_TIMINGS, 24)
CONSTANT(ACTION_FULLSCREEN, 25)
CONSTANT(ACTION_MENU, 26)
AT_LEAST(ACTION_COUNT, 27)
TYPE(Action, enum Action)
CONSTANT(KEYS_PER_ACTION, 2)
FIRST_FIELD(Bindings, keys, SDL_Scancode[27][2])
TYPE(Bindings, struct Bindings)
FUNCTION(action_name, const char *(Action))
FUNCTION(action_label, const char *(Action))
FUNCTION(bindings_default, Bindings (void))
FUNCTION(bindings_action, Action (const Bindings *, SDL_Scancode))
FUNCTION(bindings_set, Action (Bindings *, Action, int, SDL_Scancode))
FIRST_FIELD(KeyLabel, text, char[32])
TYPE(KeyLabel, struct KeyLabel)
FUNCTION(key_label, KeyLabel (SDL_Scancode))
FUNCTION(bindings_label, KeyLabel (const Bindings *, Action))
#endif

#ifdef HEADER_ui_app_h
#include "ui/app.h"
CONSTANT(APP_MIN_WIDTH, 800)
CONSTANT(APP_MIN_HEIGHT, 480)
FIRST_FIELD(App, canvas, Canvas *)
FIELD(App, canvas, audio, Audio *)
FIELD(App, audio, widgets, Widgets *)
FIELD(App, widgets, settings, Settings)
FIELD(App, settings, width, float)
FIELD(App, width, height, float)
FIELD(App, height, now, double)
FIELD(App, now, elapsed, float)
FIELD(App, elapsed, beat, double)
FIELD(App, beat, pulse, float)
FIELD(App, pulse, mouse_x, float)
FIELD(App, mouse_x, mouse_y, float)
FIELD(App, mouse_y, in_motion, bool)
FIELD(App, in_motion, device, Device)
FIELD(App, device, state, struct AppState *)
FUNCTION(app_create, App *(Error *))
FUNCTION(app_destroy, void (App *))
FUNCTION(app_frame, bool (App *))
FUNCTION(app_run, void (App *))
FUNCTION(app_push, void (App *, Screen *))
FUNCTION(app_pop, void (App *))
FUNCTION(app_replace, void (App *, Screen *))
FUNCTION(app_pop_to, void (App *, const Screen *))
FUNCTION(app_forget_focus, void (App *))
FUNCTION(app_top, Screen *(const App *))
FUNCTION(app_below, Screen *(const App *, const Screen *))
FUNCTION(app_quit, void (App *))
FUNCTION(app_toast, void (App *, const char *, ...))
FUNCTION(app_report, void (App *, const Error *))
FUNCTION(app_held, bool (const App *, Action))
FUNCTION(app_pad_axis, float (const App *, SDL_GameControllerAxis))
FUNCTION(app_pad_held, bool (const App *, SDL_GameControllerButton))
FUNCTION(app_apply_settings, void (App *))
FUNCTION(app_save_settings, void (App *))
FUNCTION(app_window_point, SDL_Point (const App *, float, float))
FUNCTION(app_trace, void (App *, const char *, ...))
#endif

#ifdef HEADER_ui_dialog_h
#include "ui/dialog.h"
CONSTANT(DIALOG_CHOICES, 4)
CONSTANT(DIALOG_CANCELLED, -1)
FIRST_FIELD(Dialog, title, const char *)
FIELD(Dialog, title, text, const char *)
FIELD(Dialog, text, choices, const char *[4])
FIELD(Dialog, choices, entry, const char *)
FIELD(Dialog, entry, answer, void (*)(App *, void *, int, const char *))
FIELD(Dialog, answer, context, void *)
TYPE(Dialog, struct Dialog)
FUNCTION(dialog_open, void (App *, const Dialog *))
#endif

#ifdef HEADER_ui_emblem_h
#include "ui/emblem.h"
FUNCTION(emblem_draw, void (Canvas *, Vec, float, Look, float, float))
FUNCTION(emblem_make_icon, void (Canvas *))
#endif

#ifdef HEADER_ui_input_h
#include "ui/input.h"
CONSTANT(INPUT_MOVE, 0)
CONSTANT(INPUT_PRESS, 1)
CONSTANT(INPUT_RELEASE, 2)
CONSTANT(INPUT_WHEEL, 3)
CONSTANT(INPUT_KEY_DOWN, 4)
CONSTANT(INPUT_KEY_UP, 5)
CONSTANT(INPUT_TEXT, 6)
CONSTANT(INPUT_PAD_DOWN, 7)
CONSTANT(INPUT_PAD_UP, 8)
CONSTANT(INPUT_FINGER_DOWN, 9)
CONSTANT(INPUT_FINGER_MOVE, 10)
CONSTANT(INPUT_FINGER_UP, 11)
CONSTANT(INPUT_CANCEL, 12)
TYPE(InputKind, enum InputKind)
CONSTANT(DEVICE_MOUSE, 0)
CONSTANT(DEVICE_KEYS, 1)
CONSTANT(DEVICE_PAD, 2)
CONSTANT(DEVICE_TOUCH, 3)
TYPE(Device, enum Device)
FIRST_FIELD(Input, kind, InputKind)
FIELD(Input, kind, x, float)
FIELD(Input, x, y, float)
FIELD(Input, y, dx, float)
FIELD(Input, dx, dy, float)
FIELD(Input, dy, button, int)
FIELD(Input, button, clicks, int)
FIELD(Input, clicks, finger, SDL_FingerID)
FIELD(Input, finger, action, Action)
FIELD(Input, action, scancode, SDL_Scancode)
FIELD(Input, scancode, key, SDL_Keycode)
FIELD(Input, key, modifiers, int)
FIELD(Input, modifiers, repeat, bool)
FIELD(Input, repeat, text, char[32])
TYPE(Input, struct Input)
FUNCTION(input_is_back, bool (const Input *))
FUNCTION(input_action, Action (const Input *))
FUNCTION(input_button, int (const Input *))
FUNCTION(input_shortcut, SDL_Keycode (const Input *))
FIRST_FIELD(InputSpace, width, float)
FIELD(InputSpace, width, height, float)
FIELD(InputSpace, height, window_width, int)
FIELD(InputSpace, window_width, window_height, int)
FIELD(InputSpace, window_height, mouse_x, float)
FIELD(InputSpace, mouse_x, mouse_y, float)
TYPE(InputSpace, struct InputSpace)
FUNCTION(input_from_event, bool (Input *, const SDL_Event *, const InputSpace *, const Bindings *))
#endif

#ifdef HEADER_ui_interaction_h
#include "ui/interaction.h"
CONSTANT(MAX_AREAS, 256)
CONSTANT(AREA_NAME_SIZE, 48)
TYPE(WidgetId, uint32_t)
CONSTANT(STEP_NONE, 0)
CONSTANT(STEP_LEFT, 1)
CONSTANT(STEP_RIGHT, 2)
CONSTANT(STEP_UP, 3)
CONSTANT(STEP_DOWN, 4)
CONSTANT(STEP_PAGE_UP, 5)
CONSTANT(STEP_PAGE_DOWN, 6)
CONSTANT(STEP_NEXT, 7)
CONSTANT(STEP_PREVIOUS, 8)
CONSTANT(STEP_ACCEPT, 9)
TYPE(MenuStep, enum MenuStep)
FIRST_FIELD(Area, box, Box)
FIELD(Area, box, id, WidgetId)
FIELD(Area, id, field, bool)
FIELD(Area, field, name, char[48])
TYPE(Area, struct Area)
FIRST_FIELD(Widgets, canvas, Canvas *)
FIELD(Widgets, canvas, audio, Audio *)
FIELD(Widgets, audio, mouse_scale, float)
FIELD(Widgets, mouse_scale, pulse, float)
FIELD(Widgets, pulse, asleep, bool)
FIELD(Widgets, asleep, menu, bool)
FIELD(Widgets, menu, areas, Area[256])
FIELD(Widgets, areas, area_count, int)
FIELD(Widgets, area_count, focus, WidgetId)
FIELD(Widgets, focus, held, WidgetId)
FIELD(Widgets, held, hovered, WidgetId)
FIELD(Widgets, hovered, preferred, WidgetId)
FIELD(Widgets, preferred, prefer_next, bool)
FIELD(Widgets, prefer_next, focus_place, int)
FIELD(Widgets, focus_place, focus_name, char[48])
FIELD(Widgets, focus_name, pointer, Vec)
FIELD(Widgets, pointer, pressed_at, Vec)
FIELD(Widgets, pressed_at, pointing, bool)
FIELD(Widgets, pointing, by_touch, bool)
FIELD(Widgets, by_touch, finger, SDL_FingerID)
FIELD(Widgets, finger, down, bool)
FIELD(Widgets, down, dragged, bool)
FIELD(Widgets, dragged, moved, bool)
FIELD(Widgets, moved, pressed, bool)
FIELD(Widgets, pressed, released, bool)
FIELD(Widgets, released, clicks, int)
FIELD(Widgets, clicks, wheel, float)
FIELD(Widgets, wheel, step, MenuStep)
FIELD(Widgets, step, typing, WidgetId)
FIELD(Widgets, typing, left_field, WidgetId)
FIELD(Widgets, left_field, typing_seen, bool)
FIELD(Widgets, typing_seen, all_selected, bool)
FIELD(Widgets, all_selected, has_key, bool)
FIELD(Widgets, has_key, listening, bool)
FIELD(Widgets, listening, hop, int)
FIELD(Widgets, hop, cursor, size_t)
FIELD(Widgets, cursor, key, Input)
FUNCTION(widgets_create, Widgets *(Canvas *, Audio *))
FUNCTION(widgets_destroy, void (Widgets *))
FUNCTION(widgets_take, bool (Widgets *, const Input *))
FUNCTION(widgets_reset, void (Widgets *, WidgetId, bool))
FUNCTION(widgets_begin, void (Widgets *, float))
FUNCTION(widgets_end, void (Widgets *))
FIRST_FIELD(Contact, id, WidgetId)
FIELD(Contact, id, lit, bool)
FIELD(Contact, lit, focused, bool)
FIELD(Contact, focused, held, bool)
FIELD(Contact, held, tapped, bool)
TYPE(Contact, struct Contact)
FUNCTION(interaction_id, WidgetId (Box))
FUNCTION(interaction_add, Contact (Widgets *, Box, const char *))
FUNCTION(interaction_cover, void (Widgets *, Box, const char *))
FUNCTION(interaction_step, bool (Widgets *, Contact, MenuStep))
FUNCTION(interaction_cue, void (Widgets *, Box, Cue))
FUNCTION(interaction_stop_typing, void (Widgets *))
#endif

#ifdef HEADER_ui_pads_h
#include "ui/pads.h"
CONSTANT(MAX_PADS, 8)
FIRST_FIELD(Pads, open, SDL_GameController *[8])
FIELD(Pads, open, leaning, SDL_GameControllerButton)
FIELD(Pads, leaning, repeat_at, double)
TYPE(Pads, struct Pads)
FUNCTION(pads_add, bool (Pads *, int))
FUNCTION(pads_remove, bool (Pads *, SDL_JoystickID))
FUNCTION(pads_close, void (Pads *))
FUNCTION(pads_axis, float (const Pads *, SDL_GameControllerAxis))
FUNCTION(pads_held, bool (const Pads *, SDL_GameControllerButton))
FUNCTION(pads_steer, SDL_GameControllerButton (Pads *, double))
#endif

#ifdef HEADER_ui_page_h
#include "ui/page.h"
FUNCTION(page_begin, Box (App *, const char *))
FUNCTION(page_corner, Box (const App *))
FUNCTION(page_input, void (Screen *, App *, const Input *))
FUNCTION(page_destroy, void (Screen *, App *))
FUNCTION(page_dim, void (App *, float))
FUNCTION(cut_top, Box (Box *, float, float))
FUNCTION(cut_bottom, Box (Box *, float, float))
FUNCTION(cut_left, Box (Box *, float, float))
FUNCTION(cut_right, Box (Box *, float, float))
FUNCTION(page_text, void (Canvas *, Box, float, Colour, Align, const char *))
FUNCTION(page_tag, void (Canvas *, Vec, Colour, const char *))
FUNCTION(page_paragraph, void (Canvas *, Box, float, Colour, const char *))
#endif

#ifdef HEADER_ui_preview_h
#include "ui/preview.h"
FUNCTION(preview_draw, void (Canvas *, Box, const Map *, Look, float))
#endif

#ifdef HEADER_ui_screen_h
#include "ui/screen.h"
TYPE(App, struct App)
TYPE(Screen, struct Screen)
FIRST_FIELD(ScreenType, name, const char *)
FIELD(ScreenType, name, overlay, bool)
FIELD(ScreenType, overlay, menu, bool)
FIELD(ScreenType, menu, all_keys, bool)
FIELD(ScreenType, all_keys, input, void (*)(Screen *, App *, const Input *))
FIELD(ScreenType, input, update, void (*)(Screen *, App *))
FIELD(ScreenType, update, draw, void (*)(Screen *, App *))
FIELD(ScreenType, draw, resume, void (*)(Screen *, App *))
FIELD(ScreenType, resume, unattended, void (*)(Screen *, App *))
FIELD(ScreenType, unattended, may_quit, bool (*)(Screen *, App *))
FIELD(ScreenType, may_quit, destroy, void (*)(Screen *, App *))
TYPE(ScreenType, struct ScreenType)
FIRST_FIELD(Screen, type, const ScreenType *)
#endif

#ifdef HEADER_ui_settings_h
#include "ui/settings.h"
AT_LEAST(SETTINGS_FORMAT, 1)
CONSTANT(SCALE_LOW, 70)
CONSTANT(SCALE_HIGH, 150)
FIRST_FIELD(Settings, music_volume, int)
FIELD(Settings, music_volume, effects_volume, int)
FIELD(Settings, effects_volume, audio_latency, int)
FIELD(Settings, audio_latency, fullscreen, bool)
FIELD(Settings, fullscreen, interface_scale, int)
FIELD(Settings, interface_scale, left_button_sends, bool)
FIELD(Settings, left_button_sends, look, Look)
FIELD(Settings, look, bindings, Bindings)
TYPE(Settings, struct Settings)
FUNCTION(settings_default, Settings (void))
FUNCTION(settings_parse, bool (Settings *, const char *, const char *, size_t, Error *))
FUNCTION(settings_text, char *(const Settings *))
FUNCTION(settings_load, bool (Settings *, Error *))
FUNCTION(settings_save, bool (const Settings *, Error *))
#endif

#ifdef HEADER_ui_stored_h
#include "ui/stored.h"
TYPE(StoredParser, bool (void *, const char *, const char *, size_t, Error *))
FIRST_FIELD(StoredFile, path, char *(*)(const char *))
FIELD(StoredFile, path, name, const char *)
FIELD(StoredFile, name, parse, StoredParser *)
FIELD(StoredFile, parse, size, size_t)
TYPE(StoredFile, struct StoredFile)
FUNCTION(stored_load, bool (const StoredFile *, void *, Error *))
FUNCTION(stored_save, bool (const StoredFile *, char *, Error *))
FUNCTION(stored_check, bool (const IniText *, const char *, const char *, int, Error *))
#endif

#ifdef HEADER_ui_toasts_h
#include "ui/toasts.h"
CONSTANT(MAX_TOASTS, 4)
FIRST_FIELD(Toast, message, Error)
FIELD(Toast, message, warning, bool)
FIELD(Toast, warning, age, float)
FIELD(Toast, age, life, float)
TYPE(Toast, struct Toast)
FIRST_FIELD(Toasts, items, Toast[4])
FIELD(Toasts, items, count, int)
TYPE(Toasts, struct Toasts)
FUNCTION(toasts_add, void (Toasts *, const char *, bool))
FUNCTION(toasts_draw, void (Toasts *, Canvas *, float, bool))
#endif

#ifdef HEADER_ui_widgets_h
#include "ui/widgets.h"
TYPE(Widgets, struct Widgets)
CONSTANT(BUTTON_PLAIN, 0)
CONSTANT(BUTTON_PRIMARY, 1)
CONSTANT(BUTTON_SELECTED, 2)
CONSTANT(BUTTON_QUIET, 3)
CONSTANT(BUTTON_DISABLED, 4)
TYPE(ButtonStyle, enum ButtonStyle)
FUNCTION(widget_panel, void (Widgets *, Box))
FUNCTION(widget_button, bool (Widgets *, Box, const char *, ButtonStyle))
FUNCTION(widget_toggle, bool (Widgets *, Box, const char *, bool *))
FUNCTION(widget_slider, bool (Widgets *, Box, const char *, int *, int, int, int, const char *))
FUNCTION(widget_stepper, int (Widgets *, Box, const char *, const char *))
CONSTANT(FIELD_IDLE, 0)
CONSTANT(FIELD_CHANGED, 1)
CONSTANT(FIELD_ENTERED, 2)
CONSTANT(FIELD_LEFT, 3)
CONSTANT(FIELD_CANCELLED, 4)
TYPE(FieldResult, enum FieldResult)
FUNCTION(widget_field, FieldResult (Widgets *, Box, const char *, char *, size_t))
FUNCTION(widgets_start_typing, void (Widgets *, Box))
FIRST_FIELD(List, name, const char *)
FIELD(List, name, count, int)
FIELD(List, count, columns, int)
FIELD(List, columns, row_height, float)
FIELD(List, row_height, selected, int)
FIELD(List, selected, draw_item, void (*)(void *, Canvas *, Box, int))
FIELD(List, draw_item, context, void *)
FIELD(List, context, tapped, bool)
FIELD(List, tapped, first_row, int)
FIELD(List, first_row, pressed_row, int)
FIELD(List, pressed_row, revealed, int)
FIELD(List, revealed, wheel, float)
TYPE(List, struct List)
CONSTANT(LIST_IDLE, 0)
CONSTANT(LIST_SELECTED, 1)
CONSTANT(LIST_CHOSEN, 2)
TYPE(ListResult, enum ListResult)
FUNCTION(widget_list, ListResult (Widgets *, Box, List *))
FIRST_FIELD(Spot, lit, bool)
FIELD(Spot, lit, clicked, bool)
TYPE(Spot, struct Spot)
FUNCTION(widget_spot, Spot (Widgets *, Box, const char *))
FUNCTION(widget_tip, void (Widgets *, Box, const char *))
FUNCTION(widgets_prefer_next, void (Widgets *))
FUNCTION(widgets_cover, bool (const Widgets *, float, float))
FUNCTION(widget_ground, void (Widgets *, Box, ButtonStyle, bool))
FUNCTION(widgets_focused, bool (const Widgets *, Box))
FUNCTION(widgets_typing, bool (const Widgets *))
#endif

#ifdef HEADER_ui_window_h
#include "ui/window.h"
FIRST_FIELD(Window, handle, SDL_Window *)
FIELD(Window, handle, renderer, SDL_Renderer *)
FIELD(Window, renderer, texture, SDL_Texture *)
FIELD(Window, texture, canvas, Canvas *)
FIELD(Window, canvas, width, int)
FIELD(Window, width, height, int)
FIELD(Window, height, failing, bool)
TYPE(Window, struct Window)
FUNCTION(window_open, bool (Window *, bool, Error *))
FUNCTION(window_close, void (Window *))
FUNCTION(window_scale, float (int, int, float, int))
FUNCTION(window_fit, bool (Window *, int))
FUNCTION(window_show, void (Window *))
FUNCTION(window_forget_texture, void (Window *))
FUNCTION(window_keep_awake, void (bool))
FUNCTION(window_set_fullscreen, void (Window *, bool))
FUNCTION(window_frame_seconds, double (const Window *))
#endif

#ifdef HEADER_ui_wording_h
#include "ui/wording.h"
FIRST_FIELD(Phrase, text, char[160])
TYPE(Phrase, struct Phrase)
FUNCTION(phrase, Phrase (const char *, ...))
FUNCTION(phrase_duration, Phrase (int32_t))
FUNCTION(phrase_number, Phrase (int64_t))
FUNCTION(phrase_player, Phrase (const char *))
FUNCTION(phrase_players, Phrase (const char *const *))
#endif
