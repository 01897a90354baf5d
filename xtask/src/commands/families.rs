//! `families`: each supported family, with its fixtures.

use plumbline::{Port, Result, goldens};

use crate::output::print;
use crate::session::Session;

pub fn run(session: &Session) -> Result<u8> {
    let mut fixtures = Vec::new();
    for fixture in goldens::discover(&session.resources.path("assets"))? {
        fixtures.push((Port::of_config(&fixture.config())?.family(), fixture.name));
    }
    let types = |family: &models::Family| family.model_types.join(", ");
    let width = models::FAMILIES.iter().map(|family| types(family).len()).max().unwrap_or(0);
    print(&format!("{:width$}  test configs\n", "model_type"));
    for family in models::FAMILIES {
        let own = fixtures.iter().filter(|(name, _)| *name == family.model_types[0]);
        let own: Vec<_> = own.map(|(_, fixture)| fixture.as_str()).collect();
        print(&format!("{:width$}  {}\n", types(family), own.join(", ")));
    }
    for wrapper in models::WRAPPERS {
        print(&format!("{:width$}  (holds a text model of any of these types)\n", wrapper.model_type));
    }
    Ok(0)
}
