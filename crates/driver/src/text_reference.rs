//! What transformers' tokenizer and chat template make of some texts and chats.

use checkpoint::Checkpoint;
use plumbline::Result;
use plumbline::judge::checks::TextReference;
use protocol::TextJob;

use crate::python::Task;
use crate::{Driver, PythonEnv, Tool};

impl Driver {
    /// It is never cached, since a template may print today's date.
    pub(crate) fn text_reference(
        &self,
        checkpoint: &Checkpoint,
        questions: &TextJob,
    ) -> Result<TextReference> {
        self.tools.prepare(&[Tool::Python(PythonEnv::Oracle)])?;
        let (folder, out) = (self.text_folder(checkpoint)?, self.cache.scratch()?);
        // A template prints a tool's keys in their order, which only the struct itself keeps.
        let questions = serde_json::to_vec(questions).map_err(std::io::Error::other)?;
        fs_err::write(folder.path().join("questions.json"), questions)?;
        let label = format!("asking transformers about the tokenizer of {}", checkpoint.path().display());
        let task = Task {
            hint: "check the checkpoint's tokenizer_config.json and chat template",
            ..Task::new("text", &label, folder.path(), out.path())
        };
        self.python_task(PythonEnv::Oracle, task)?;
        let json = fs_err::read(out.path().join("text.json"))?;
        Ok(serde_json::from_slice(&json).map_err(std::io::Error::other)?)
    }
}
