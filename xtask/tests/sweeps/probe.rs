//! The probe at Gemma 3n's real widths.
