import 'logit-lab';

const lab = document.querySelector('logit-lab');
lab?.ready.then(() => {
  document.title = `${lab.run?.status} after ${lab.run?.iterations} iterations`;
});
