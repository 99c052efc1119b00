import FileText from '@lucide/svelte/icons/file-text';
import Highlighter from '@lucide/svelte/icons/highlighter';
import ListTree from '@lucide/svelte/icons/list-tree';
import Tags from '@lucide/svelte/icons/tags';
import Contact from '@lucide/svelte/icons/contact';
import type { Screen } from '../app/screen.ts';
import Entities from '../entities/Entities.svelte';
import { m as entities } from '../entities/messages.ts';
import Labels from '../labels/Labels.svelte';
import { m as labels } from '../labels/messages.ts';
import { m as patients } from '../patients/messages.ts';
import Patient from '../patients/Patient.svelte';
import Patients from '../patients/Patients.svelte';
import { m as queue } from '../queue/messages.ts';
import Queue from '../queue/Queue.svelte';
import { m as reader } from '../reader/messages.ts';
import Reader from '../reader/Reader.svelte';
import { m as notes } from './messages.ts';
import Notes from './Notes.svelte';

const roles: Screen['roles'] = ['clinician'];
const group = 'notes';

export const clinicianScreens: Screen[] = [
  { id: 'notes', title: () => notes.title, roles, component: Notes, menu: { group, icon: FileText } },
  { id: 'reader', title: () => reader.title, roles, component: Reader, under: 'notes' },
  {
    id: 'entities',
    title: () => entities.title,
    roles,
    component: Entities,
    menu: { group, icon: ListTree },
    jobs: ['notes.tag'],
  },
  { id: 'patients', title: () => patients.title, roles, component: Patients, menu: { group, icon: Contact } },
  { id: 'patient', title: () => patients.title, roles, component: Patient, under: 'patients' },
  {
    id: 'queue',
    title: () => queue.title,
    roles: ['clinician'],
    component: Queue,
    menu: { group, icon: Highlighter },
  },
  { id: 'labels', title: () => labels.title, roles, component: Labels, menu: { group, icon: Tags } },
];
