//! Numeric contracts: how far one operator's result may be from a reference's.
