//! What transformers' tokenizer and chat template make of a job's text.

use plumbline::Result;
use plumbline::judge::checks::TextReference;
use protocol::FullJob;

use crate::python::Task;
use crate::{Driver, PythonEnv, Tool};

impl Driver {
    /// It is never cached, since a template may print today's date.
    pub(crate) fn text_reference(&self, job: &FullJob) -> Result<TextReference> {
        self.tools.prepare(&[Tool::Python(PythonEnv::Oracle)])?;
        let (folder, out) = (self.cache.scratch()?, self.cache.scratch()?);
        job.write(folder.path())?;
        let task = Task {
            hint: "check the checkpoint's tokenizer_config.json and chat template; --case leaves this check out",
            ..Task::new("text", "asking transformers about text", folder.path(), out.path())
        };
        self.python_task(PythonEnv::Oracle, task)?;
        let json = fs_err::read(out.path().join("text.json"))?;
        Ok(serde_json::from_slice(&json).map_err(std::io::Error::other)?)
    }
}
