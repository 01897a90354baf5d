//! What transformers' tokenizer and chat template make of a job's text.

use checkpoint::Checkpoint;
use plumbline::Result;
use plumbline::judge::checks::TextReference;
use plumbline::plan::Plan;

use crate::python::Task;
use crate::{Driver, PythonEnv, Tool};

impl Driver {
    /// It is never cached, since a template may print today's date.
    pub(crate) fn text_reference(&self, checkpoint: &Checkpoint, plan: &Plan) -> Result<TextReference> {
        self.tools.prepare(&[Tool::Python(PythonEnv::Oracle)])?;
        let (folder, out) = (self.cache.scratch()?, self.cache.scratch()?);
        let text_files = self.text_folder(checkpoint)?;
        plan.text_job(text_files.path()).write(folder.path())?;
        let task = Task {
            hint: "check the checkpoint's tokenizer_config.json and chat template; --case leaves this check out",
            ..Task::new("text", "asking transformers about text", folder.path(), out.path())
        };
        self.python_task(PythonEnv::Oracle, task)?;
        let json = fs_err::read(out.path().join("text.json"))?;
        Ok(serde_json::from_slice(&json).map_err(std::io::Error::other)?)
    }
}
